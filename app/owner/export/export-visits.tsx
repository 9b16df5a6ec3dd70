import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { DayRange } from '#domain/visits/statistics.ts'
import { ExportButton } from './export-button.tsx'
import { fetchAllVisits, fetchStatistics, type Job } from './requests.ts'
import type { Sheet } from './sheet.ts'
import { visitSheets } from './visit-sheets.ts'

async function gather(range: DayRange, job: Job): Promise<Sheet[]> {
  const { pageStats } = await fetchStatistics(range, job)
  return visitSheets(await fetchAllVisits(range, job), pageStats)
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
