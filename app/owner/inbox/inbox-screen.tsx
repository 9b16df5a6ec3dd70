import { useLingui } from '@lingui/react/macro'
import { Inbox } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Overview } from '#domain/order/inbox.ts'
import { css, cx } from '#styled/css'
import { EmptyState } from '#ui/empty-state.tsx'
import { stack } from '#ui/layout.ts'
import { useQuery } from '#ui/navigation/use-query.ts'
import { Tabs } from '../parts/tabs.tsx'
import { ItemList } from './item-list.tsx'
import { MailWarnings } from './mail-warnings.tsx'
import { type ItemSlots, OpenItem } from './open-item.tsx'
import { StorageWarning } from './storage-warning.tsx'
import type { Filter } from './use-filter.ts'

const panes = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: '23rem minmax(0, 1fr)' },
  gap: '8',
})
const listPane = css({ lg: { position: 'sticky', top: '24', alignSelf: 'start' } })
const wideOnly = css({ hideBelow: 'lg' })
const placeholder = css({
  alignSelf: 'start',
  paddingBlock: '20',
  border: '1px dashed {colors.edge}',
  borderRadius: 'lg',
  color: 'muted',
})

interface Props extends ItemSlots {
  overview: Overview | undefined
  exportFor(filter: Filter): ReactNode
}

/** The list and the open item stand side by side, or take turns where there is no room. */
export function InboxScreen({ overview, exportFor, ...slots }: Props): ReactNode {
  const { t } = useLingui()
  const query = useQuery()
  const box = query.get('box') === 'messages' ? 'messages' : 'orders'
  const id = query.get('open')
  const boxes = [
    { name: 'orders', label: t`Orders`, unread: overview?.orders.unread, to: query.with({ box: null, open: null }) },
    {
      name: 'messages',
      label: t`Messages`,
      unread: overview?.messages.unread,
      to: query.with({ box: 'messages', open: null }),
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
          <ItemList key={box} box={box} exportFor={exportFor} />
        </div>
        {id ? (
          <OpenItem key={id} box={box} id={id} {...slots} />
        ) : (
          <div className={cx(placeholder, wideOnly)}>
            <EmptyState picture={<Inbox size={40} />} title={t`Choose an entry to read it`} />
          </div>
        )}
      </div>
    </div>
  )
}
