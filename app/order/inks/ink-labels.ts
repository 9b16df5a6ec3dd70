import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { InkFamily, QuickPick } from '#domain/catalog/inks.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'

export const QUICK_PICK_LABELS: Record<QuickPick, MessageDescriptor> = {
  Black: msg`Black`,
  White: msg`White`,
  Red: CUP_COLOR_LABELS.Red,
  Blue: CUP_COLOR_LABELS.Blue,
  Green: CUP_COLOR_LABELS.Green,
  Gold: msg`Gold`,
  Silver: msg`Silver`,
}

export const FAMILY_LABELS: Record<InkFamily, MessageDescriptor> = {
  neutral: msg`Neutral`,
  metallic: msg`Metallic`,
  yellow: CUP_COLOR_LABELS.Yellow,
  orange: CUP_COLOR_LABELS.Orange,
  red: CUP_COLOR_LABELS.Red,
  pink: CUP_COLOR_LABELS.Pink,
  purple: msg`Purple`,
  blue: CUP_COLOR_LABELS.Blue,
  teal: msg`Teal`,
  green: CUP_COLOR_LABELS.Green,
  brown: msg`Brown`,
}

export const GREY_LABEL = msg`Grey`
