import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { InboxOrder, InboxPage } from '#domain/order/inbox.ts'
import { ExportButton } from './export-button.tsx'
import { fetchAll, type Job } from './fetch-all.ts'
import { orderSheets } from './order-sheets.ts'
import type { Sheet } from './sheet.ts'

const MOST_ORDERS = 10_000

/** Parameters of `GET /api/owner/orders`. */
type Filter = Record<string, string | undefined>

async function gather(filter: Filter, job: Job): Promise<Sheet[]> {
  const listing = { path: '/api/owner/orders', query: { ...filter, limit: 500 }, most: MOST_ORDERS }
  return orderSheets(await fetchAll({ ...listing, rowsOf: (page: InboxPage<InboxOrder>) => page.items }, job))
}

export function ExportOrders({ filter }: { filter: Filter }): ReactNode {
  const { t } = useLingui()
  return (
    <ExportButton
      label={t`Export orders`}
      filename="pedidos.xlsx"
      doneText={t`The orders have been downloaded`}
      failedText={t`The orders could not be downloaded`}
      gather={(job) => gather(filter, job)}
    />
  )
}
