import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import type { PageStats } from '#domain/visits/statistics.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { card } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'
import { Fact } from '../parts/facts.tsx'
import { useNames } from './use-names.ts'

const FIRST_SHOWN = 12

function PageCard({ page }: { page: PageStats }): ReactNode {
  const { t } = useLingui()
  const { number, dateTime } = useFormats()
  const names = useNames()
  return (
    <li className={cx(card, stack({ gap: 3 }))}>
      <h3 className={css({ fontWeight: 720, overflowWrap: 'anywhere', color: 'brand' })}>{names.page(page.path)}</h3>
      <dl
        className={css({ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '2', fontSize: 'sm' })}
      >
        <Fact label={t`Total visits`}>
          <strong className={css({ textStyle: 'heading' })}>{number(page.totalVisits)}</strong>
        </Fact>
        <Fact label={t`Average time`}>
          <strong className={css({ textStyle: 'heading' })}>{number(Math.round(page.avgTimeSpent))} s</strong>
        </Fact>
        <Fact label={t`Last visit`}>{dateTime(page.lastVisit)}</Fact>
        <Fact label={t`Top countries`}>{page.topCountries.map(names.country).join(', ') || '-'}</Fact>
      </dl>
    </li>
  )
}

export function PageCards({ pages }: { pages: PageStats[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false)
  const count = pages.length
  return (
    <section className={stack()}>
      <h2 className={css({ textStyle: 'heading', marginTop: '4' })}>
        <Trans>Statistics by page</Trans>
      </h2>
      <ul
        className={css({
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 19rem), 1fr))',
          gap: '4',
        })}
      >
        {pages.slice(0, showsAll ? undefined : FIRST_SHOWN).map((page) => (
          <PageCard key={page.path} page={page} />
        ))}
      </ul>
      {count > FIRST_SHOWN && (
        <Button className={css({ justifySelf: 'center' })} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? <Trans>Show fewer</Trans> : <Trans>Show all {count} pages</Trans>}
        </Button>
      )}
    </section>
  )
}
