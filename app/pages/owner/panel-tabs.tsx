import type { ReactNode } from 'react'
import type { Overview } from '#domain/inbox.ts'
import { ExportOrders } from '#features/export/export-orders.tsx'
import { ExportVisits } from '#features/export/export-visits.tsx'
import { InboxScreen } from '#features/inbox/inbox-screen.tsx'
import { PersonalData } from '#features/personal-data/personal-data.tsx'

import { SettingsScreen } from '#features/settings/settings-screen.tsx'
import { SetupReminder } from '#features/settings/setup-reminder.tsx'
import { StatisticsScreen } from '#features/statistics/statistics-screen.tsx'
import { OrderWorkflow } from '#features/workflow/order-workflow.tsx'
import { QuoteToOrder } from '#features/workflow/quote-to-order.tsx'
import { stack } from '#ui/layout.ts'

export function StatisticsTab(): ReactNode {
  return (
    <div className={stack()}>
      <SetupReminder to="?tab=settings" />
      <StatisticsScreen
        exportFor={(range) => (
          <>
            <ExportVisits range={range} />
            <ExportOrders filter={{ ...range }} />
          </>
        )}
      />
    </div>
  )
}

export function InboxTab({ overview }: { overview: Overview | undefined }): ReactNode {
  return (
    <InboxScreen
      overview={overview}
      exportFor={(filter) => <ExportOrders filter={filter} />}
      workflowFor={(order) => <OrderWorkflow order={order} />}
      actionsFor={(message) => <QuoteToOrder message={message} linkToOrder={(id) => `?tab=inbox&open=${id}`} />}
    />
  )
}

export function SettingsTab(): ReactNode {
  return (
    <SettingsScreen prices="?tab=prices">
      <PersonalData />
    </SettingsScreen>
  )
}
