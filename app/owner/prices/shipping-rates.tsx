import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { SHIPPING_ZONES, type ShippingRate, type ShippingZone } from '#domain/billing/shipping.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { SelectField } from '#ui/field.tsx'
import { EditableList } from '../parts/editable-list.tsx'
import type { SectionProps } from './price-list-editor.tsx'

const ZONE_LABELS: Record<ShippingZone, MessageDescriptor> = {
  mainland: msg`Mainland Spain`,
  balearics: msg`Balearic Islands`,
  canaries: msg`Canary Islands, Ceuta and Melilla`,
  neighbours: msg`France and mainland Portugal`,
  portuguese_islands: msg`Madeira and the Azores`,
  eu: msg`Rest of the EU`,
  world: msg`Outside the EU's VAT area`,
}

export function ShippingRates({ list, change, errorAt }: SectionProps): ReactNode {
  const { t } = useLingui()
  const blank: ShippingRate = {
    zone: list.shipping.at(-1)?.zone ?? 'mainland',
    upToBoxes: Number.NaN,
    cents: Number.NaN,
  }
  return (
    <Card title={<Trans>Shipping</Trans>}>
      <p className={aside}>
        <Trans>The price of a whole order, before VAT. Where no row fits, the pro-forma asks you for the amount.</Trans>
      </p>
      <EditableList
        entries={list.shipping}
        onChange={(shipping) => change({ shipping })}
        blank={blank}
        addLabel={t`Add a rate`}
      >
        {(rate, edit, index) => (
          <>
            <SelectField
              label={t`Zone`}
              className={css({ sm: { gridColumn: 'span 2' } })}
              value={rate.zone}
              onChange={(zone) => edit({ zone: zone as ShippingZone })}
            >
              {SHIPPING_ZONES.map((zone) => (
                <option key={zone} value={zone}>
                  {t(ZONE_LABELS[zone])}
                </option>
              ))}
            </SelectField>
            <AmountField
              kind="count"
              label={t`Boxes, at most`}
              value={rate.upToBoxes}
              error={errorAt(`shipping.${index}.upToBoxes`) ?? errorAt(`shipping.${index}`)}
              onChange={(upToBoxes) => edit({ upToBoxes })}
            />
            <AmountField
              kind="cents"
              label={t`Price (€)`}
              value={rate.cents}
              error={errorAt(`shipping.${index}.cents`)}
              onChange={(cents) => edit({ cents })}
            />
          </>
        )}
      </EditableList>
    </Card>
  )
}
