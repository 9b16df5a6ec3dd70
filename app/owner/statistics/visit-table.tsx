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
  minWidth: '42rem',
  tableLayout: 'fixed',
  fontSize: 'sm',
  fontVariantNumeric: 'tabular-nums',
  '& th': { textAlign: 'start', fontSize: 'xs', color: 'muted' },
  '& th:first-child': { width: '48' },
  '& th:nth-child(4)': { width: '30%' },
  '& :is(th, td)': {
    paddingBlock: '2',
    paddingInlineEnd: '3',
    overflowWrap: 'anywhere',
    borderBottom: '1px solid {colors.line}',
  },
  '& :is(th, td):last-child': { width: '20', paddingInlineEnd: '0', textAlign: 'end' },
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
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it on a narrow screen
            <section tabIndex={0} aria-label={title} className={css({ overflowX: 'auto' })}>
              <table className={table} aria-busy={page.isPlaceholderData}>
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
            </section>
          )
        }
      </Loaded>
    </Card>
  )
}
