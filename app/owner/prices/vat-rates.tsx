import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useMemo } from 'react'
import { regionRate } from '#domain/billing/vat.ts'
import { countriesIn } from '#domain/places/countries.ts'
import { MEMBER_STATES, VAT_REGIONS, type VatRegion } from '#domain/places/territory.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { aside, Card } from '#ui/card.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { fieldGrid } from '../parts/editable-list.tsx'
import type { SectionProps } from './price-list-editor.tsx'

export function VatRates({ list: { vat }, change, errorAt }: SectionProps): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const states = useMemo(() => countriesIn(language).filter(({ code }) => MEMBER_STATES.includes(code)), [language])
  const regionNames: Record<VatRegion, string> = {
    madeira: t`Madeira`,
    azores: t`Azores`,
    jungholz_mittelberg: t`Jungholz and Mittelberg`,
  }
  const places = [
    ...states.map((state) => ({ ...state, rate: vat.rates[state.code] ?? Number.NaN })),
    ...VAT_REGIONS.map((code) => ({ code, name: regionNames[code], rate: regionRate(code, vat) })),
  ]
  return (
    <Card title={<Trans>VAT</Trans>}>
      <p className={aside}>
        <Trans>
          The shop came with the standard rates of May 2026. It gives no tax advice: you confirm the VAT on each
          pro-forma.
        </Trans>
      </p>
      <Checkbox
        checked={vat.belowThreshold}
        onChange={(belowThreshold) => change({ vat: { ...vat, belowThreshold } })}
        hint={<Trans>EU buyers without a confirmed VAT number then pay the Spanish rate instead of their own.</Trans>}
      >
        <Trans>Our distance sales in the EU are under €10,000 a year</Trans>
      </Checkbox>
      <Disclosure summary={<Trans>Rates by country (%)</Trans>}>
        <div className={fieldGrid}>
          {places.map(({ code, name, rate }) => (
            <AmountField
              key={code}
              kind="percent"
              label={name}
              value={rate}
              error={errorAt(`vat.rates.${code}`)}
              onChange={(rate) => change({ vat: { ...vat, rates: { ...vat.rates, [code]: rate } } })}
            />
          ))}
        </div>
      </Disclosure>
    </Card>
  )
}
