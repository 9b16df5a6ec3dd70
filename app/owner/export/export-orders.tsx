import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { ListQuery } from '../inbox/requests.ts'
import { ExportButton } from './export-button.tsx'
import { orderSheets } from './order-sheets.ts'
import { fetchAllOrders } from './requests.ts'

export function ExportOrders({ filter }: { filter: ListQuery }): ReactNode {
  const { t } = useLingui()
  return (
    <ExportButton
      label={t`Export orders`}
      filename="pedidos.xlsx"
      doneText={t`The orders have been downloaded`}
      failedText={t`The orders could not be downloaded`}
      gather={async (job) => orderSheets(await fetchAllOrders(filter, job))}
    />
  )
}
