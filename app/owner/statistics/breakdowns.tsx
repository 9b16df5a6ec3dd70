import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { BREAKDOWNS, type Share, type Statistics } from '#domain/visits/statistics.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside, Card } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'
import { useNames } from './use-names.ts'

const FIRST_SHOWN = 5

function Shares({ shares, nameOf }: { shares: Share[]; nameOf(code: string): string }): ReactNode {
  const { number } = useFormats()
  const [showsAll, setShowsAll] = useState(false)
  const total = shares.reduce((sum, { visits }) => sum + visits, 0)
  if (total === 0) return <p className={aside}>-</p>
  return (
    <>
      <ul className={cx(stack({ gap: 3 }), css({ fontSize: 'sm' }))}>
        {shares.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ name, visits }) => (
          <li key={name}>
            <p className={css({ display: 'flex', justifyContent: 'space-between', gap: '3' })}>
              <span className={css({ overflowWrap: 'anywhere' })}>{nameOf(name)}</span>
              <span className={css({ textStyle: 'price' })}>{number(visits)}</span>
            </p>
            <svg
              aria-hidden
              className={css({
                width: 'full',
                height: '1.5',
                borderRadius: 'full',
                background: 'sunken',
                fill: 'brand',
              })}
            >
              <rect width={`${(100 * visits) / total}%`} height="100%" rx={3} />
            </svg>
          </li>
        ))}
      </ul>
      {shares.length > FIRST_SHOWN && (
        <Button size="sm" look="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? <Trans>Show fewer</Trans> : <Trans>Show all</Trans>}
        </Button>
      )}
    </>
  )
}

export function Breakdowns({ breakdowns }: Pick<Statistics, 'breakdowns'>): ReactNode {
  const { t } = useLingui()
  const names = useNames()
  const titles = { country: t`Countries`, language: t`Languages`, device: t`Devices`, referrer: t`Referrers` }
  return (
    <div
      className={css({
        display: 'grid',
        gridTemplateColumns: {
          base: 'minmax(0, 1fr)',
          sm: 'repeat(2, minmax(0, 1fr))',
          lg: 'repeat(4, minmax(0, 1fr))',
        },
        gap: '4',
      })}
    >
      {BREAKDOWNS.map((breakdown) => (
        <Card key={breakdown} title={titles[breakdown]}>
          <Shares shares={breakdowns[breakdown]} nameOf={names[breakdown]} />
        </Card>
      ))}
    </div>
  )
}
