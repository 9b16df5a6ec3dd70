import { Trans, useLingui } from '@lingui/react/macro'
import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { groupedIban, type Transfer, transferCode } from '#domain/billing/transfer-code.ts'
import { shopDay } from '#domain/days.ts'
import { canTake } from '#domain/order/order-states.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { useFormats } from '#i18n/use-language.ts'
import { DocumentButton, type LoadDocument } from '#order/progress/documents.tsx'
import { PaymentStatement } from '#order/progress/payment-statement.tsx'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside, Card } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { QrCode } from '#ui/qr-code.tsx'
import { toast } from '#ui/toast.ts'

type Proforma = TrackedOrder['proformas'][number]

/** Its validity matters only while it is an offer: until it is paid, production starts or the order is cancelled. */
function ProformaLabel({ order: { state, payment }, proforma }: { order: TrackedOrder; proforma: Proforma }): string {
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

function Copyable({ label, value, shown = value }: { label: string; value: string; shown?: string }): ReactNode {
  const { t } = useLingui()
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value)
      toast({ title: t`Copied` })
    } catch {
      toast({ title: t`This browser does not let the shop copy it. Please copy it yourself.` })
    }
  }
  return (
    <div>
      <dt className={aside}>{label}</dt>
      <dd className={css({ display: 'flex', alignItems: 'center', gap: '1', marginBlock: '-2' })}>
        <span translate="no" className={css({ minWidth: '0', fontWeight: 660, userSelect: 'all' })}>
          {shown}
        </span>
        <Button look="ghost" size="icon" aria-label={t`Copy: ${label}`} onClick={copy}>
          <Copy size={18} />
        </Button>
      </dd>
    </div>
  )
}

const transferGrid = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 11rem' },
  alignItems: 'center',
  gap: '4',
})

function HowToPay({ transfer }: { transfer: Transfer }): ReactNode {
  const { t } = useLingui()
  const { name, iban, bic, reference } = transfer
  const code = transferCode(transfer)
  return (
    <div className={transferGrid}>
      <dl className={stack({ gap: 3 })}>
        {name && <Copyable label={t`Account holder`} value={name} />}
        <Copyable label="IBAN" value={iban} shown={groupedIban(iban)} />
        {bic && <Copyable label="BIC" value={bic} />}
        <Copyable label={t`Reference`} value={reference} />
      </dl>
      {code && (
        <figure className={cx(stack({ gap: 1 }), css({ width: '11rem', marginInline: 'auto', textAlign: 'center' }))}>
          <QrCode text={code} label={t`QR code for the transfer`} />
          <figcaption className={aside}>
            <Trans>Scan it with your banking app</Trans>
          </figcaption>
        </figure>
      )}
    </div>
  )
}

export function PaymentCard({ order, load }: { order: TrackedOrder; load: LoadDocument }): ReactNode {
  const { payments, state, keptCents, transfer, isProformaOutdated } = order
  const proforma = order.proformas.at(-1)
  if (!proforma && payments.length === 0) return null
  const { totalCents: billedCents = null, number } = proforma ?? {}
  return (
    <Card title={<Trans>Payment</Trans>}>
      {isProformaOutdated && state !== 'cancelled' && (
        <Notice tone="waiting">
          <Trans>Your order has changed since this pro-forma. Please wait for the corrected one before you pay.</Trans>
        </Notice>
      )}
      {proforma && (
        <DocumentButton document={proforma.document} load={load}>
          <ProformaLabel order={order} proforma={proforma} />
        </DocumentButton>
      )}
      {payments.length > 0 && <PaymentStatement {...{ billedCents, payments, state, keptCents }} />}
      {transfer && <HowToPay transfer={transfer} />}
      {!transfer && !isProformaOutdated && (order.balanceCents ?? 0) > 0 && (
        <p className={aside}>
          <Trans>Please give {number} as the reference of your transfer.</Trans>
        </p>
      )}
    </Card>
  )
}
