import { useLingui } from '@lingui/react/macro'
import { shopDay } from '#domain/days.ts'
import { canTake } from '#domain/order/order-states.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { useFormats } from '#i18n/use-language.ts'

interface Props {
  order: TrackedOrder
  proforma: TrackedOrder['proformas'][number]
}

/** Its validity matters only while it is an offer: until it is paid, production starts or the order is cancelled. */
export function ProformaLabel({ order: { state, payment }, proforma }: Props): string {
  const { t } = useLingui()
  const { money, date } = useFormats()
  const [total, validUntil] = [money(proforma.totalCents), date(proforma.validUntil)]
  if (state === 'cancelled') return t`Pro-forma invoice for ${total}, cancelled`
  const isOffer = canTake(state, 'withdrawn') && (payment?.amountCents ?? 0) < proforma.totalCents
  if (!isOffer) return t`Pro-forma invoice for ${total}`
  return proforma.validUntil < shopDay(new Date())
    ? t`Pro-forma invoice for ${total}, expired on ${validUntil}`
    : t`Pro-forma invoice for ${total}, valid until ${validUntil}`
}
