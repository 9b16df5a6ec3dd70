import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { BREAKDOWNS, type Statistics } from '#domain/visits/statistics.ts'
import { css } from '#styled/css'
import { Card } from '#ui/card.tsx'
import { Shares } from './shares.tsx'
import { useNames } from './use-names.ts'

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
          <Shares
            shares={breakdowns[breakdown].map(({ name, visits }) => ({ name: names[breakdown](name), count: visits }))}
          />
        </Card>
      ))}
    </div>
  )
}
