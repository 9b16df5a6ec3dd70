import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { DesignSide } from '#domain/design/design.ts'
import type { Shape } from '#domain/design/lay-out.ts'

/** What the board shows. */
export type View = Shape['side']

export const VIEWS: View[] = ['front', 'back', 'round']

export const SIDE_LABELS: Record<DesignSide, MessageDescriptor> = {
  front: msg({ message: 'Front', context: 'side of a cup' }),
  back: msg({ message: 'Back', context: 'side of a cup' }),
  both: msg`Both sides`,
  round: msg`All round`,
}

export const viewsOf = (side: DesignSide): View[] => (side === 'both' ? ['front', 'back'] : [side])
