import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { DayRange, Statistics, VisitPage } from '#domain/visits/statistics.ts'
import { ownerRequest } from '../session/owner-session.ts'
import { withQuery } from '../session/use-owner-data.ts'
import { ExportButton } from './export-button.tsx'
import { fetchAll, type Job } from './fetch-all.ts'
import type { Sheet } from './sheet.ts'
import { visitSheets } from './visit-sheets.ts'

/** What a phone can still build in memory. */
const MOST_VISITS = 100_000

async function gather(range: DayRange, job: Job): Promise<Sheet[]> {
  const { pageStats } = await ownerRequest<Statistics>(withQuery('/api/analytics/stats', { ...range }), {
    signal: job.signal,
  })
  const listing = { path: '/api/analytics/visits', query: { ...range, limit: 5000 }, most: MOST_VISITS }
  return visitSheets(await fetchAll({ ...listing, rowsOf: (page: VisitPage) => page.visits }, job), pageStats)
}

export function ExportVisits({ range }: { range: DayRange }): ReactNode {
  const { t } = useLingui()
  return (
    <ExportButton
      label={t`Export to Excel`}
      filename="estadisticas-visitas.xlsx"
      doneText={t`The statistics have been downloaded`}
      failedText={t`The statistics could not be downloaded`}
      gather={(job) => gather(range, job)}
    />
  )
}
