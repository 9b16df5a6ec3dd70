import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { accountOf, creditCentsOf } from '../billing/payments.ts'
import { formatsFor } from '../formats.ts'
import { toLanguage } from '../language.ts'
import type { OrderState } from '../order/order-states.ts'
import type { Payment } from '../order/paperwork.ts'

export interface Statement<Entry extends Payment> {
  billedCents: number | null
  payments: Entry[]
  state?: OrderState | undefined
  keptCents?: number | undefined
}

interface StatementRow<Entry> {
  label: string
  amount: string
  payment?: Entry
}

const CLOSING = {
  due: msg`Still to pay`,
  settled: msg`Still to pay`,
  overpaid: msg`Overpaid`,
  open: msg`Paid in total`,
}

/** The total, each payment and refund by its day, and last what they leave. Screens, e-mails and PDFs share it. */
export function statementRows<Entry extends Payment>(
  { billedCents, payments, state, keptCents }: Statement<Entry>,
  i18n: I18n,
): StatementRow<Entry>[] {
  const { money, date } = formatsFor(toLanguage(i18n.locale))
  const { standing, cents } = accountOf(billedCents, payments, state)
  const isBilled = standing !== 'open'
  const creditCents = isBilled ? creditCentsOf(billedCents ?? 0, payments) : 0
  const entries = payments
    .toSorted((a, b) => a.paidOn.localeCompare(b.paidOn))
    .map((payment) => {
      const day = date(payment.paidOn)
      const label = i18n._(payment.amountCents < 0 ? msg`Refunded on ${day}` : msg`Paid on ${day}`)
      // Under a total, a payment is taken off it.
      return { label, amount: money(isBilled ? 0 - payment.amountCents : payment.amountCents), payment }
    })
  return [
    ...(isBilled ? [{ label: i18n._(msg`Pro-forma total`), amount: money(billedCents ?? 0) }] : []),
    ...entries,
    ...(creditCents > 0 ? [{ label: i18n._(msg`Credit for the refund`), amount: money(-creditCents) }] : []),
    { label: i18n._(CLOSING[standing]), amount: money(standing === 'settled' ? 0 : cents) },
    ...(keptCents ? [{ label: i18n._(msg`Kept by Bullcup`), amount: money(keptCents) }] : []),
  ]
}
