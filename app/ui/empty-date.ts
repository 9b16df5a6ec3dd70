import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { css } from '#styled/css'

/** WebKit shows today's date in an empty date field, so there the field's placeholder is drawn in its place. */
export const emptyDate = css({
  _webkit: {
    position: 'relative',
    '&[value=""]:not(:focus)': {
      '&::-webkit-datetime-edit': { opacity: 0 },
      _before: { content: 'attr(placeholder)', position: 'absolute' },
    },
  },
})

const LETTERS = { day: msg`dd`, month: msg`mm`, year: msg`yyyy` }
let parts: Intl.DateTimeFormatPart[] | undefined

/** Such as "dd/mm/yyyy", in the order in which this browser takes a date. */
export function datePattern(i18n: I18n): string {
  parts ??= new Intl.DateTimeFormat().formatToParts()
  return parts
    .map(({ type, value }) => (type in LETTERS ? i18n._(LETTERS[type as keyof typeof LETTERS]) : value))
    .join('')
}
