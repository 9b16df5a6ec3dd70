import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { balanceCentsOf, billedCentsOf, owedCentsOf, paidCentsOf } from '#domain/billing/payments.ts'
import { isProformaOutdated } from '#domain/billing/revision.ts'
import { formatsFor } from '#domain/formats.ts'
import { isDelivered, type Letter, type LetterTable, type MailTopic, type OwedMail } from '#domain/order/mail.ts'
import type { HistoryEntry } from '#domain/order/order-states.ts'
import type { IssuedProforma, MockupAnswer, OrderDocument } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { isApproved, mockupToApprove, turnOf } from '#domain/order/turn.ts'
import { describeChange } from '#domain/words/describe-change.ts'
import { statementRows } from '#domain/words/statement.ts'
import { documentFile } from '../../store/order-documents.ts'
import { translatorFor } from '../translator.ts'
import { privateUrl } from './private-url.ts'

interface Words {
  heading: MessageDescriptor
  /** A string is the owner's own comment. */
  paragraphs: (MessageDescriptor | string | false | undefined)[]
  action?: MessageDescriptor
  offersRepeat?: boolean
  showsPayments?: boolean
}

function statementOf(order: StoredOrder): LetterTable {
  const { payments = [], state, keptCents } = order
  const billedCents = billedCentsOf(order)
  const rows = statementRows({ billedCents, payments, state, keptCents }, translatorFor(order.language))
  return {
    title: order.proformas?.at(-1)?.number,
    rows: rows.map(({ label, amount }) => [label, amount]),
    isBill: true,
  }
}

function letterOf(order: StoredOrder, origin: string, words: Words): Letter {
  const { language } = order
  const i18n = translatorFor(language)
  const heading = i18n._(words.heading)
  return {
    to: order.email,
    language,
    subject: `${heading} · ${order.id}`,
    heading,
    paragraphs: words.paragraphs.flatMap((text) => (text ? [typeof text === 'string' ? text : i18n._(text)] : [])),
    action: { label: i18n._(words.action ?? msg`Open your order`), url: privateUrl(order, origin) },
    ...(words.showsPayments && { tables: [statementOf(order)] }),
    ...(words.offersRepeat && {
      links: [{ label: i18n._(msg`Order again, at today's prices`), url: privateUrl(order, origin, '?again') }],
    }),
  }
}

/** Adds what the owner has edited since the last e-mail that the buyer has had, or will have. */
export function withUntoldChanges(letter: Letter, order: StoredOrder, topic: MailTopic | undefined): Letter {
  const arrives = (mail: OwedMail): boolean =>
    isDelivered(mail) || (['waiting', 'saved'].includes(mail.status) && (!topic || mail.topic !== topic))
  const toldUpTo = Math.max(0, ...order.mails.filter(arrives).map((mail) => mail.toldUpTo ?? 0))
  const changes = order.history.slice(toldUpTo).flatMap((entry) => entry.changes ?? [])
  if (changes.length === 0) return letter
  const i18n = translatorFor(order.language)
  const lines = changes.map((change) => `• ${describeChange(change, i18n)}`)
  return {
    ...letter,
    paragraphs: [...letter.paragraphs, [i18n._(msg`We have changed your order:`), ...lines].join('\n')],
  }
}

const reviewWordsOf = (version: number): MessageDescriptor =>
  msg`Please look at version ${version}, then approve it or request changes. Nothing is printed until you approve.`

function attached(order: StoredOrder, documents: OrderDocument[]): Letter['attachments'] {
  return documents.map(({ sha256, ...named }) => ({ ...named, file: documentFile(order.id, sha256) }))
}

/** It also brings a mock-up that waits for approval, so that one e-mail can serve for both. */
export function proformaLetter(order: StoredOrder, origin: string): Letter {
  const { number, figures, terms, document, templates } = (order.proformas ?? []).at(-1) as IssuedProforma
  const mockup = mockupToApprove(order)
  const previous = order.proformas?.at(-2)?.number
  const { money, date } = formatsFor(order.language)
  const [total, validUntil] = [money(figures.totalCents), date(terms.validUntil)]
  const firstHeading = mockup ? msg`Your pro-forma invoice and your mock-up` : msg`Your pro-forma invoice`
  const letter = letterOf(order, origin, {
    heading: previous ? msg`Your corrected pro-forma invoice` : firstHeading,
    paragraphs: [
      msg`Pro-forma invoice ${number} is attached. It comes to ${total}, with shipping and any VAT, and is valid until ${validUntil}.`,
      previous && msg`It replaces ${previous}.`,
      order.state === 'proforma_sent' &&
        templates.length > 0 &&
        msg`The design template is attached too. If we do not have your artwork yet, you can upload it on your order's page.`,
      mockup && msg`Your mock-up is on your order's page.`,
      mockup && reviewWordsOf(mockup.version),
      mockup?.comment,
    ],
    action: mockup && msg`Review the mock-up`,
    showsPayments: order.payments !== undefined,
  })
  return { ...letter, attachments: attached(order, [document, ...(isApproved(order) ? [] : templates)]) }
}

/** What the buyer is told of a step that the order has just taken, if anything. */
export function stepLetter(
  order: StoredOrder,
  { step, version = 1, comment, by, files = [] }: HistoryEntry,
  origin: string,
): Letter | undefined {
  if (step === 'proforma_sent') return proformaLetter(order, origin)
  // As in a receipt, nothing that a buyer typed is sent to the address that they gave.
  const remark = by === 'owner' && comment
  const { carrierUrl } = order
  const carrierLink = carrierUrl && msg`The carrier shows where it is: ${carrierUrl}`
  const canRepeat = order.items.length > 0
  const { money } = formatsFor(order.language)
  const [amount, refund] = [money(paidCentsOf(order)), money(-(order.payments?.at(-1)?.amountCents ?? 0))]
  const productionNext = isApproved(order)
    ? order.state !== 'in_production' && msg`We will tell you when production starts.`
    : msg`Some of your cups still need your approval. We will send you a new mock-up.`
  const words: Partial<Record<HistoryEntry['step'], Words>> = {
    mockup_sent: {
      heading: msg`Your mock-up is ready`,
      paragraphs: [reviewWordsOf(version), remark],
      action: msg`Review the mock-up`,
    },
    ...(by === 'owner' && {
      message: {
        heading: msg`A message about your order`,
        paragraphs: [
          remark,
          ...files.map(({ name }) => name),
          msg`Please answer on your order's page, so that your answer stays with the order.`,
        ],
        action: msg`Read and answer`,
      },
    }),
    ...(carrierUrl && {
      carrier_link_changed: { heading: msg`Follow your shipment`, paragraphs: [remark, carrierLink] },
    }),
    changes_requested: {
      heading: msg`We have your request for changes`,
      paragraphs: [msg`We will send you a new mock-up in place of version ${version}.`],
    },
    approved: {
      heading: msg`Your mock-up is approved`,
      paragraphs: [msg`Version ${version} is the one that we will print.`, remark, productionNext],
    },
    mockup_waived: {
      heading: msg`Your order is approved`,
      paragraphs: [msg`This order needs no mock-up.`, remark, productionNext],
    },
    designs_approved: {
      heading: msg`Your designs are approved`,
      paragraphs: [
        msg`We have noted that you agreed to the designs as your order's page shows them. If you did not, please tell us at once.`,
        remark,
        productionNext,
      ],
    },
    ...(remark && {
      payment_removed: { heading: msg`We have corrected your payments`, paragraphs: [remark], showsPayments: true },
      money_kept: { heading: msg`A message about your order`, paragraphs: [remark] },
      keeping_undone: { heading: msg`A message about your order`, paragraphs: [remark] },
    }),
    paid: {
      heading: msg`We have your payment`,
      paragraphs: [
        order.payments?.length === 1
          ? msg`Thank you. We have received ${amount}.`
          : msg`Thank you. You have now paid ${amount} in total.`,
        balanceCentsOf(order) === 0 &&
          order.state !== 'cancelled' &&
          !isProformaOutdated(order) &&
          msg`Your order is paid in full.`,
      ],
      showsPayments: true,
    },
    refunded: {
      heading: msg`We have sent you a refund`,
      paragraphs: [msg`We have sent ${refund} back to you. It may take a few days to reach your account.`],
      showsPayments: true,
    },
    in_production: {
      heading: msg`Your order is in production`,
      paragraphs: [msg`We will write again when it ships.`, remark],
    },
    shipped: {
      heading: msg`Your order has shipped`,
      paragraphs: [
        msg`It has left our factory and is on its way to you.`,
        remark,
        carrierLink,
        canRepeat &&
          msg`Keep this e-mail for your next event: it brings back these cups, with your designs and your address, on any device.`,
      ],
      offersRepeat: canRepeat,
    },
    cancelled: {
      heading: msg`Your order has been cancelled`,
      paragraphs: [remark, msg`If you did not expect this, please reply to this e-mail.`],
    },
    link_revoked: {
      heading: msg`A new link to your order`,
      paragraphs: [msg`The earlier link no longer works. Please use this one from now on.`, remark],
    },
  }
  return words[step] && letterOf(order, origin, words[step])
}

/** What is still to pay, if anything, and if the pro-forma still fits the order. */
export function owedWordsOf(order: StoredOrder): MessageDescriptor | undefined {
  const proforma = order.proformas?.at(-1)
  const owedCents = owedCentsOf(order)
  if (!proforma || owedCents === 0 || isProformaOutdated(order)) return undefined
  const { number, figures } = proforma
  const { money } = formatsFor(order.language)
  const [owed, total] = [money(owedCents), money(figures.totalCents)]
  return owedCents === figures.totalCents
    ? msg`We have not yet received the ${total} of pro-forma invoice ${number}.`
    : msg`Of the ${total} of pro-forma invoice ${number}, ${owed} is still to be paid.`
}

/** One e-mail for all that waits for the buyer: the approval, the payment or both. */
export function reminderLetter(order: StoredOrder, origin: string): Letter {
  const version = turnOf(order)?.nextStep === 'await_approval' && order.mockups?.at(-1)?.version
  const owed = owedWordsOf(order)
  const letter = letterOf(order, origin, {
    heading: version ? msg`Your mock-up is waiting for you` : msg`A reminder about your payment`,
    paragraphs: [
      !!version && reviewWordsOf(version),
      owed,
      owed &&
        msg`The pro-forma invoice is attached. If you have paid in the last few days, thank you, and please disregard this.`,
    ],
    action: version ? msg`Review the mock-up` : undefined,
  })
  const proforma = order.proformas?.at(-1)
  return owed && proforma ? { ...letter, attachments: attached(order, [proforma.document]) } : letter
}

/** An answer may be sent long after it was given, with nobody looking, so one that did not count is told by e-mail. */
export function uncountedAnswerLetter(order: StoredOrder, { version, outcome }: MockupAnswer, origin: string): Letter {
  return letterOf(order, origin, {
    heading: msg`Your answer could not be applied`,
    paragraphs: [
      outcome === 'replaced'
        ? msg`Version ${version} no longer showed your order when your answer arrived, so nothing was approved. Please look at the newest version, or wait for it.`
        : msg`Your answer arrived too late to change this order. Please write to us on your order's page if something is wrong.`,
    ],
  })
}
