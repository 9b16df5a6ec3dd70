import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { hasSameGoods, type MadeRow, makeRows, ownerRowOf } from '#domain/order/make-rows.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Checkbox } from '#ui/checkbox.tsx'
import { Notice } from '#ui/notice.tsx'
import type { RowProps } from './row-choices.tsx'

export function centsOf({ lines }: MadeRow): number | undefined {
  return lines?.reduce((sum, { listCents, totalCents }) => sum + (listCents ?? totalCents), 0)
}

/** The owner's own price, where it is wanted or the price list has none. */
export function RowPrice({ product, row, change, errorAt, made }: RowProps & { made: MadeRow }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const isOwn = row.priceCents !== undefined || !made.lines
  const [listCents] = makeRows([product], [{ ...row, holders: row.holders || 0, priceCents: undefined }], []).map(
    centsOf,
  )
  const listPrice = money(listCents ?? 0)
  const before = made.source && ownerRowOf(made.source)
  const isLeftBehind = before && before.priceCents === row.priceCents && !hasSameGoods(product, before, row)
  return (
    <div>
      {made.lines && (
        <Checkbox checked={isOwn} onChange={(isOn) => change({ priceCents: isOn ? centsOf(made) : undefined })}>
          {t`Set my own price`}
        </Checkbox>
      )}
      {isOwn && (
        <AmountField
          kind="cents"
          label={t`Price of the whole row (€)`}
          hint={
            made.lines && listCents !== undefined
              ? t`At today's list price it is ${listPrice}.`
              : t`The price list does not cover so many boxes or holders.`
          }
          className={css({ maxWidth: '80', marginBottom: '2' })}
          value={row.priceCents ?? Number.NaN}
          error={errorAt('priceCents')}
          onChange={(priceCents) => change({ priceCents })}
        />
      )}
      {row.priceCents !== undefined && isLeftBehind && (
        <Notice tone="waiting">{t`The row has changed, and your price has not. Check it.`}</Notice>
      )}
    </div>
  )
}
