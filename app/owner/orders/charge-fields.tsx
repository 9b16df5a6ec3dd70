import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { MOST_PROFORMA_LINES } from '#domain/billing/proforma.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { css } from '#styled/css'
import { Checkbox } from '#ui/checkbox.tsx'
import { TextAreaField, TextField } from '#ui/field.tsx'
import { EditableList, fieldGrid } from '../parts/editable-list.tsx'
import type { TermsProps } from './edit-terms.ts'
import { BLANK_LINE, LineFields } from './line-fields.tsx'

export function ChargeFields({
  terms,
  edit,
  errorAt,
  order,
}: TermsProps & { order: Pick<StoredOrder, 'items' | 'express'> }): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <EditableList
        entries={terms.lines}
        onChange={(lines) => edit({ lines })}
        blank={BLANK_LINE}
        addLabel={t`Add a line`}
        least={1}
        most={MOST_PROFORMA_LINES}
      >
        {(line, change, index) => (
          <>
            <LineFields
              line={line}
              item={order.items.find(({ id }) => id === line.lineId)}
              change={change}
              errorAt={(field) => errorAt(`lines.${index}.${field}`)}
            />
            {terms.discountPercent > 0 && (
              <div className={css({ alignSelf: 'end' })}>
                <Checkbox checked={line.discounted} onChange={(discounted) => change({ discounted })}>
                  <Trans>Discounted</Trans>
                </Checkbox>
              </div>
            )}
          </>
        )}
      </EditableList>
      <div className={fieldGrid}>
        <AmountField
          kind="cents"
          label={t`Shipping (€)`}
          hint={terms.shippingCents === null && t`Your table has no rate for this order.`}
          value={terms.shippingCents ?? Number.NaN}
          error={errorAt('shippingCents')}
          onChange={(shippingCents) => edit({ shippingCents })}
        />
        <AmountField
          kind="cents"
          label={t`Express fee (€)`}
          hint={order.express && t`The buyer asked for express.`}
          whenEmpty={0}
          value={terms.expressCents}
          error={errorAt('expressCents')}
          onChange={(expressCents) => edit({ expressCents })}
        />
        <AmountField
          kind="percent"
          label={t`Discount (%)`}
          whenEmpty={0}
          value={terms.discountPercent}
          error={errorAt('discountPercent')}
          onChange={(discountPercent) => edit({ discountPercent })}
        />
        <TextField
          type="date"
          label={t`Valid until`}
          value={terms.validUntil}
          error={errorAt('validUntil')}
          onChange={(validUntil) => edit({ validUntil })}
        />
      </div>
      <TextAreaField
        label={t`Remarks`}
        optional
        rows={2}
        value={terms.remark}
        error={errorAt('remark')}
        onChange={(remark) => edit({ remark })}
      />
    </>
  )
}
