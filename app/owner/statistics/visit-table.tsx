import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { DayRange } from '#domain/visits/statistics.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { Loaded } from '../parts/loaded.tsx'
import { Pager, usePaging } from '../parts/pager.tsx'
import { useVisits } from './requests.ts'
import { useNames } from './use-names.ts'

const PAGE_SIZE = 25

const table = css({
  width: 'full',
  tableLayout: 'fixed',
  fontSize: 'sm',
  fontVariantNumeric: 'tabular-nums',
  '& tr': { borderBottom: '1px solid {colors.line}' },
  '& th': { textAlign: 'start', fontSize: 'xs', color: 'muted' },
  '& :is(th, td)': { overflowWrap: 'anywhere', _last: { textAlign: 'end' } },
  md: {
    '& :is(th, td)': { paddingBlock: '2', paddingInlineEnd: '3', _last: { width: '20', paddingInlineEnd: '0' } },
    '& th:first-child': { width: '48' },
    '& th:nth-child(4)': { width: '30%' },
  },
  // On a phone a visit takes three short lines: when and how long, where from, and which page.
  mdDown: {
    '& tr': { display: 'grid', gridTemplateColumns: 'auto 1fr auto', columnGap: '2', paddingBlock: '2' },
    '& tr > :nth-child(1)': { gridArea: '1 / 1 / auto / 3' },
    '& tr > :is(:nth-child(2), :nth-child(3))': { gridRow: 2, color: 'muted' },
    '& tr > :nth-child(4)': { gridArea: '3 / 1 / auto / 4' },
    '& tr > :nth-child(5)': { gridArea: '1 / 3' },
  },
})

export function VisitTable({ range }: { range: DayRange }): ReactNode {
  const { t } = useLingui()
  const { dateTime, number } = useFormats()
  const names = useNames()
  const paging = usePaging(PAGE_SIZE, range)
  const page = useVisits({ ...range, limit: PAGE_SIZE, cursor: paging.cursors.at(-1) })
  const title = t`Detailed visits`
  return (
    <Card
      title={title}
      action={page.data && <Pager paging={paging} page={page.data} isLoading={page.isPlaceholderData} />}
    >
      <Loaded from={page}>
        {({ visits }) =>
          visits.length === 0 ? (
            <p className={aside}>{t`Single visits are kept for 25 months. Only the totals remain for these days.`}</p>
          ) : (
            <table aria-label={title} className={table} aria-busy={page.isPlaceholderData}>
              <thead>
                <tr>
                  {[t`Date and time`, t`City`, t`Country`, t`Page`, t`Seconds`].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {visits.map((visit) => (
                  <tr key={visit.id}>
                    <td>{dateTime(visit.timestamp)}</td>
                    <td>{visit.city ?? '-'}</td>
                    <td>{visit.country ? names.country(visit.country) : '-'}</td>
                    <td>{visit.path}</td>
                    <td>{number(visit.timeSpent)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
    </Card>
  )
}
