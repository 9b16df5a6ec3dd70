import { Trans } from '@lingui/react/macro'
import { type ReactNode, useMemo } from 'react'
import { countriesIn } from '#domain/places/countries.ts'
import { MEMBER_STATES } from '#domain/places/territory.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { aside, Card } from '#ui/card.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { fieldGrid } from '../parts/editable-list.tsx'
import type { SectionProps } from './price-list-editor.tsx'

export function VatRates({ list: { vat }, change, errorAt }: SectionProps): ReactNode {
  const language = useLanguage()
  const states = useMemo(() => countriesIn(language).filter(({ code }) => MEMBER_STATES.includes(code)), [language])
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
          {states.map(({ code, name }) => (
            <AmountField
              key={code}
              kind="percent"
              label={name}
              value={vat.rates[code] ?? Number.NaN}
              error={errorAt(`vat.rates.${code}`)}
              onChange={(rate) => change({ vat: { ...vat, rates: { ...vat.rates, [code]: rate } } })}
            />
          ))}
        </div>
      </Disclosure>
    </Card>
  )
}
