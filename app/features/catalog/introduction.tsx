import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { Section } from '#ui/section.tsx'

const figureRow = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  columnGap: '4',
  paddingBlock: '3',
  '&:not(:last-child)': { borderBottom: '1px solid {colors.edge}' },
})

/** Who makes the cups, and the capacity behind an order. */
export function Introduction(): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const figures = [
    [800_000, t`Cups in stock`],
    [5_000_000, t`Cups supplied a year`],
    [25, t`Years of experience`],
  ] as const
  return (
    <Section
      tone="sunken"
      space="tight"
      className={css({
        display: 'grid',
        gridTemplateColumns: { base: 'minmax(0, 1fr)', md: '6fr 5fr' },
        alignItems: 'center',
        gap: { base: '4', md: '12' },
      })}
    >
      <Heading title={<Trans>Straight from the maker</Trans>}>
        <Trans>
          We are a Spanish maker, and all our production is in Europe. Configure your cups, even where there is no
          signal, and we reply within 24-48 hours.
        </Trans>
      </Heading>
      <dl>
        {figures.map(([figure, label]) => (
          <div key={figure} className={figureRow}>
            <dt>{label}</dt>
            <dd
              className={css({
                fontSize: { base: 'xl', lg: '2.25rem' },
                flexShrink: 0,
                fontWeight: 780,
                letterSpacing: '-0.03em',
                color: 'brand',
              })}
            >
              {number(figure)}+
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
