import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Section } from '#ui/section.tsx'

const entry = css({
  display: 'flex',
  flexDirection: { base: 'column-reverse', md: 'row-reverse' },
  justifyContent: 'flex-end',
  alignItems: 'baseline',
  columnGap: '6',
  paddingBlock: { base: '5', md: '8' },
  '& + &': { borderTop: '1px solid {colors.brand.onDeep/20}' },
})

export function KeyFigures(): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const figures = [
    { value: 25, label: t`years of experience` },
    { value: 800_000, label: t`cups in stock` },
    { value: 5_000_000, label: t`cups supplied every year` },
  ]
  return (
    <Section tone="deep" space="tight">
      <dl>
        {figures.map(({ value, label }) => (
          <div key={value} className={entry}>
            <dt className={css({ textStyle: 'lead', color: 'brand.mutedOnDeep' })}>{label}</dt>
            <dd className={css({ textStyle: 'display' })}>{number(value)}+</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
