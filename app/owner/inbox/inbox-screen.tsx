import { useLingui } from '@lingui/react/macro'
import { Inbox } from 'lucide-react'
import type { ReactNode } from 'react'
import { Outlet, useParams } from 'react-router-dom'
import type { Box } from '#domain/site/panel-paths.ts'
import { css, cx } from '#styled/css'
import { EmptyState } from '#ui/empty-state.tsx'
import { stack } from '#ui/layout.ts'
import { Tabs } from '../parts/tabs.tsx'
import { ItemList } from './item-list.tsx'
import { MailWarnings } from './mail-warnings.tsx'
import { useOverview } from './requests.ts'
import { StorageWarning } from './storage-warning.tsx'
import { useInboxLink } from './use-inbox-link.ts'

const panes = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: '25rem minmax(0, 1fr)' },
  gap: '6',
})
const listPane = css({ lg: { position: 'sticky', top: '4', alignSelf: 'start' } })
const wideOnly = css({ hideBelow: 'lg' })
const placeholder = css({
  alignSelf: 'start',
  paddingBlock: '20',
  border: '1px dashed {colors.edge}',
  borderRadius: 'lg',
  color: 'muted',
})

/** The list and the open item stand side by side, or take turns where there is no room. */
export function InboxScreen({ box }: { box: Box }): ReactNode {
  const { t } = useLingui()
  const { data: overview } = useOverview()
  const linkTo = useInboxLink()
  const { id } = useParams()
  const boxes = [
    { name: 'orders', label: t`Orders`, unread: overview?.orders.unread, to: linkTo('orders') },
    {
      name: 'messages',
      label: t`Messages`,
      unread: overview?.messages.unread,
      to: linkTo('messages'),
    },
  ]
  return (
    <div className={stack()}>
      <div className={cx(stack({ gap: 2 }), css({ _empty: { display: 'none' } }), id && wideOnly)}>
        {overview && <MailWarnings mail={overview.mail} />}
        <StorageWarning />
      </div>
      <div className={panes}>
        <div className={cx(stack({ gap: 3 }), listPane, id && wideOnly)}>
          <Tabs label={t`Inbox`} tabs={boxes} current={box} />
          <ItemList key={box} box={box} />
        </div>
        {id ? (
          <Outlet key={id} />
        ) : (
          <div className={cx(placeholder, wideOnly)}>
            <EmptyState picture={<Inbox size={40} />} title={t`Choose an entry to read it`} />
          </div>
        )}
      </div>
    </div>
  )
}
