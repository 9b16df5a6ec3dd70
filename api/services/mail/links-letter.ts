import { msg } from '@lingui/core/macro'
import { shopDay } from '#domain/days.ts'
import { formatsFor } from '#domain/formats.ts'
import type { Letter } from '#domain/order/mail.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { translatorFor } from '../translator.ts'
import { privateUrl } from './private-url.ts'

const MOST_LISTED = 100

export type LinkedOrder = Pick<StoredOrder, 'id' | 'placedAt' | 'trackingToken'>

/** Anyone can ask for it, so it repeats nothing that was typed. */
export function linksLetter({ email, language }: StoredOrder, orders: LinkedOrder[], origin: string): Letter {
  const i18n = translatorFor(language)
  const { date } = formatsFor(language)
  const heading = i18n._(msg`Your order links`)
  const listed = orders.slice(-MOST_LISTED).reverse()
  const count = listed.length
  return {
    to: email,
    language,
    subject: heading,
    heading,
    paragraphs: [
      msg`Each link opens an order's private page, where you can follow it or order the same again.`,
      ...(orders.length > count
        ? [msg`These are your newest ${count} orders. For an older one, reply to this e-mail.`]
        : []),
      msg`If you did not ask for them, you can ignore this e-mail. Nobody else was sent them.`,
    ].map((words) => i18n._(words)),
    links: listed.map(({ id, placedAt, trackingToken }) => ({
      label: `${id} · ${date(shopDay(new Date(placedAt)))}`,
      url: privateUrl({ language, trackingToken }, origin),
    })),
  }
}
