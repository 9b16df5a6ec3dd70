export const CUP_COLORS = ['Clear', 'Blue', 'Green', 'Pink', 'Yellow', 'Orange', 'Red'] as const
export type CupColor = (typeof CUP_COLORS)[number]

export const HOLDERS = ['none', 'clip', 'clipwithcord', 'clipwithlanyard'] as const
export type Holder = (typeof HOLDERS)[number]

export const HOLDER_COUNTS = [100, 200, 300, 400, 500] as const

/** What a line without a cup has for its colours and its holder. */
export const NOT_APPLICABLE = 'N/A'
export type NotApplicable = typeof NOT_APPLICABLE
