import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect } from 'react'
import { useLive } from '#device/use-live.ts'
import { shopDay } from '#domain/days.ts'
import { CountryField } from '#forms/country-field.tsx'
import { useDraft } from '#forms/use-draft.ts'
import { estimateOf } from '#order/estimate/estimate.ts'
import { sumsOf } from '#order/estimate/estimate-words.ts'
import { needsTheShop } from '#order/sharing/link.ts'
import { SumList } from '#order/sum-list.tsx'
import { usePricedCart } from '#order/use-priced-cart.ts'
import { refreshShop, snapshotDay } from '#shop/refresh-shop.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Dialog } from '#ui/dialog.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { useStore } from '#ui/store.ts'
import { NOWHERE, readStart, type Start } from './destination.ts'
import { EstimateActions } from './estimate-actions.tsx'
import { type EstimateContent, pricesDayIn, remarksOf } from './estimate-paper.ts'

const LONGEST_POSTCODE = 12

export default function EstimateDialog({ onClose }: { onClose(): void }): ReactNode {
  const start = useLive(readStart)
  return start && <Estimate key={start.form} {...start} onClose={onClose} />
}

function Estimate({ home, form, onClose }: Start & { onClose(): void }): ReactNode {
  const { t, i18n } = useLingui()
  const { company, tables } = useSnapshot()
  const cart = usePricedCart()
  const day = useStore(snapshotDay)
  const draft = useDraft(form, NOWHERE, true)
  useEffect(() => void refreshShop(), [])
  if (!cart || !draft.isRestored) return null

  const { country, postcode } = { ...home, ...draft.fields }
  const estimate = estimateOf(cart, { destination: { country, postcode } }, tables, i18n)
  const content: EstimateContent = {
    estimate,
    cart,
    company,
    origin: location.origin,
    today: shopDay(new Date()),
    // Without tables, the prices are those that the app came with, or that the first release saved.
    pricedOn: tables && day,
  }
  const { goods, shipping, vat, total } = sumsOf(estimate, i18n)
  const isEmpty = cart.lines.length === 0
  return (
    <Dialog
      shape="panel"
      title={t`Estimate`}
      footer={!isEmpty && <EstimateActions content={content} />}
      onClose={onClose}
    >
      {isEmpty ? (
        <EmptyState title={t`Your cart is empty`} />
      ) : (
        <div className={stack({ gap: 4 })}>
          <p className={css({ color: 'muted' })}>
            {t`A PDF for whoever signs, with your cups and designs. Say where they go to see shipping and VAT.`}{' '}
            {needsTheShop(cart.lines) && t`Its QR code shares the designs with whoever scans it.`}
          </p>
          <CountryField
            label={t`Country of delivery`}
            autoComplete="shipping country-name"
            value={country}
            postcode={postcode}
            onChange={(typed) => draft.write({ country: typed, postcode })}
          />
          <TextField
            label={t`Delivery postcode`}
            autoComplete="shipping postal-code"
            autoCapitalize="characters"
            maxLength={LONGEST_POSTCODE}
            value={postcode}
            onChange={(typed) => draft.write({ country, postcode: typed })}
          />
          <div
            role="status"
            className={cx(stack({ gap: 3 }), css({ padding: '4', background: 'ground', borderRadius: 'md' }))}
          >
            <SumList sums={[...goods, shipping, vat, total]} last="total" />
            <p className={css({ fontSize: 'xs', color: 'muted' })}>
              {[pricesDayIn(content.pricedOn, i18n), ...remarksOf(content, i18n)].join(' ')}
            </p>
          </div>
        </div>
      )}
    </Dialog>
  )
}
