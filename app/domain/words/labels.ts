import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { CupColor, Holder } from '../catalog/cup-options.ts'

export const CUP_COLOR_LABELS: Record<CupColor, MessageDescriptor> = {
  Clear: msg`Clear`,
  Blue: msg`Blue`,
  Green: msg`Green`,
  Pink: msg`Pink`,
  Yellow: msg`Yellow`,
  Orange: msg`Orange`,
  Red: msg`Red`,
}

export const HOLDER_LABELS: Record<Holder, MessageDescriptor> = {
  none: msg`None`,
  clip: msg`Clip`,
  clipwithcord: msg`Clip with Cord`,
  clipwithlanyard: msg`Clip with Lanyard`,
}
