import { Trans, useLingui } from '@lingui/react/macro'
import { QueryClientProvider } from '@tanstack/react-query'
import { ChartNoAxesColumn, Inbox, LogOut, Settings, Tags } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { cache } from './cache.ts'
import { InboxScreen } from './inbox/inbox-screen.tsx'
import { useOverview } from './inbox/requests.ts'
import { Tabs } from './parts/tabs.tsx'
import { useSearchState } from './parts/use-search-state.ts'
import { PriceListEditor } from './prices/price-list-editor.tsx'
import { ownerLock } from './session/owner-session.ts'
import { SettingsScreen } from './settings/settings-screen.tsx'
import { StatisticsScreen } from './statistics/statistics-screen.tsx'

const header = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr) auto', lg: 'minmax(0, 1fr) auto auto' },
  alignItems: 'center',
  gap: '3',
  '& > nav': { lgDown: { gridColumn: '1 / -1', gridRow: 2 } },
})

/** The password field had the focus, and is gone. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true })

function Screens(): ReactNode {
  const { t } = useLingui()
  const asked = useSearchState().get('tab')
  const { data: overview } = useOverview()

  const unread = overview && overview.orders.unread + overview.messages.unread
  const statistics = { name: 'statistics', label: t`Statistics`, icon: ChartNoAxesColumn, screen: <StatisticsScreen /> }
  const tabs = [
    statistics,
    { name: 'inbox', label: t`Inbox`, icon: Inbox, unread, screen: <InboxScreen /> },
    { name: 'prices', label: t`Prices`, icon: Tags, screen: <PriceListEditor /> },
    { name: 'settings', label: t`Settings`, icon: Settings, screen: <SettingsScreen /> },
  ]
  const current = tabs.find(({ name }) => name === asked) ?? statistics
  return (
    <div className={stack({ gap: 6 })}>
      <div className={header}>
        <h1 ref={takeFocus} tabIndex={-1} className={css({ textStyle: 'title' })}>
          {current.label}
        </h1>
        <Tabs
          label={t`Sections of the panel`}
          tabs={tabs.map((tab) => ({ ...tab, to: `?tab=${tab.name}` }))}
          current={current.name}
        />
        <Button look="ghost" size="sm" onClick={() => ownerLock.set('locked')}>
          <LogOut size={18} /> <Trans>Sign out</Trans>
        </Button>
      </div>
      {current.screen}
    </div>
  )
}

/** Everything behind the lock. It loads on demand, and is not kept for offline use. */
export default function Panel(): ReactNode {
  return (
    <QueryClientProvider client={cache}>
      <Screens />
    </QueryClientProvider>
  )
}
