import { useLingui } from '@lingui/react/macro'
import { ChartNoAxesColumn, Inbox, LogOut, Settings, SquareKanban, Tags } from 'lucide-react'
import type { ReactNode } from 'react'
import { Outlet, useLocation } from 'react-router-dom'
import { panelPath } from '#domain/site/panel-paths.ts'
import { placeOf } from '#domain/site/routes.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { NewOrderButton } from './editor/order-buttons.tsx'
import { useOverview } from './inbox/requests.ts'
import { Tabs } from './parts/tabs.tsx'
import { signOut } from './session/owner-session.ts'

const header = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: { base: '1', lg: '3' },
  '& > nav': { lgDown: { order: 1, width: 'full' } },
})

/** The password field had the focus, and is gone. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true })

/** The heading and the tabs, round whichever screen the address names. */
export function PanelFrame(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const section = placeOf(useLocation().pathname).subPath?.split('/')[0]?.toLowerCase()
  const { data: overview } = useOverview()

  const unread = overview && overview.orders.unread + overview.messages.unread
  const statistics = { name: '', label: t`Statistics`, icon: ChartNoAxesColumn } as const
  const tabs = [
    statistics,
    { name: 'board', label: t`Board`, icon: SquareKanban },
    { name: 'orders', label: t`Inbox`, icon: Inbox, unread },
    { name: 'prices', label: t`Prices`, icon: Tags },
    { name: 'settings', label: t`Settings`, icon: Settings },
  ] as const
  const current = tabs.find(({ name }) => name === (section === 'messages' ? 'orders' : section)) ?? statistics
  return (
    <div data-panel className={stack({ gap: 3 })}>
      <div className={header}>
        <h1
          ref={takeFocus}
          tabIndex={-1}
          className={css({ flex: 1, minWidth: '0', truncate: true, textStyle: 'heading', smDown: { fontSize: 'md' } })}
        >
          {current.label}
        </h1>
        {(current.name === 'board' || current.name === 'orders') && <NewOrderButton />}
        <Tabs
          label={t`Sections of the panel`}
          tabs={tabs.map((tab) => ({ ...tab, to: panelPath(language, tab.name) }))}
          current={current.name}
        />
        <Button look="ghost" size="sm" onClick={signOut}>
          <LogOut size={18} /> <span className={css({ smDown: { srOnly: true } })}>{t`Sign out`}</span>
        </Button>
      </div>
      <Outlet />
    </div>
  )
}
