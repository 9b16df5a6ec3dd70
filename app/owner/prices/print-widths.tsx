import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { USUAL_WIDTHS } from '#domain/design/print-widths.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import type { SectionProps } from './price-list-editor.tsx'

export function PrintWidths({ list, change, errorAt }: SectionProps): ReactNode {
  const { t } = useLingui()
  const widths = list.printWidths ?? USUAL_WIDTHS
  const fields = [
    ['lineMm', t`Thinnest line (mm)`],
    ['gapMm', t`Narrowest gap (mm)`],
  ] as const
  return (
    <Card title={<Trans>What the workshop can print</Trans>}>
      <p className={aside}>
        <Trans>The designer points out anything finer than this. Each can be from 0.05 to 2 mm.</Trans>
      </p>
      <div className={css({ display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, gap: '3' })}>
        {fields.map(([name, label]) => (
          <AmountField
            key={name}
            kind="fineMillimetres"
            label={label}
            value={widths[name]}
            error={errorAt(`printWidths.${name}`)}
            onChange={(value) => change({ printWidths: { ...widths, [name]: value } })}
          />
        ))}
      </div>
    </Card>
  )
}
