export const BOXES = ['orders', 'messages'] as const
export type Box = (typeof BOXES)[number]
