import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatDuration } from '#domain/duration.ts'
import type { Statistics } from '#domain/visits/statistics.ts'
import { useFormats, useLanguage } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const band = css({
  display: 'grid',
  gridTemplateColumns: { base: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' },
  gap: { base: '5', md: '8' },
  padding: { base: '5', md: '6' },
  borderRadius: 'lg',
  background: 'brand.deep',
  color: 'brand.onDeep',
})
const figure = css({
  order: -1,
  textStyle: 'title',
  fontSize: { base: 'xl', md: '2rem' },
  fontVariantNumeric: 'tabular-nums',
})
const small = css({ fontSize: 'sm', lineHeight: 1.3, color: 'brand.mutedOnDeep' })

function Figure({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div className={css({ display: 'flex', flexDirection: 'column', gap: '1' })}>
      <dt className={small}>{label}</dt>
      <dd className={figure}>{value}</dd>
    </div>
  )
}

export function KeyFigures({ statistics: { pageStats, orders } }: { statistics: Statistics }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const language = useLanguage()
  const visits = pageStats.reduce((sum, page) => sum + page.totalVisits, 0)
  const seconds = pageStats.reduce((sum, page) => sum + page.totalVisits * page.avgTimeSpent, 0)
  return (
    <dl className={band}>
      <Figure label={t`Page visits`} value={number(visits)} />
      <Figure label={t`Average time on a page`} value={formatDuration(seconds / (visits || 1), language)} />
      <Figure label={t`Orders`} value={number(orders.total)} />
      <Figure label={t`Placed offline`} value={number(orders.placedOffline)} />
    </dl>
  )
}
