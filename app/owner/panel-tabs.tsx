import type { ReactNode } from 'react'
import type { Overview } from '#domain/order/inbox.ts'
import { stack } from '#ui/layout.ts'
import { ExportOrders } from './export/export-orders.tsx'
import { ExportVisits } from './export/export-visits.tsx'
import { InboxScreen } from './inbox/inbox-screen.tsx'
import { QuoteToOrder } from './messages/quote-to-order.tsx'
import { OrderWorkflow } from './orders/order-workflow.tsx'
import { PersonalData } from './settings/personal-data.tsx'
import { SettingsScreen } from './settings/settings-screen.tsx'
import { SetupReminder } from './settings/setup-reminder.tsx'
import { StatisticsScreen } from './statistics/statistics-screen.tsx'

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
