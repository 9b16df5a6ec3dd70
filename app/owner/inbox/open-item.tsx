import { Trans } from '@lingui/react/macro'
import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { InboxMessage, InboxOrder } from '#domain/order/inbox.ts'
import { css, cx } from '#styled/css'
import { button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { useQuery } from '#ui/navigation/use-query.ts'
import { MessageCard } from '../messages/message-card.tsx'
import { OrderFacts } from '../orders/order-facts.tsx'
import { OrderLines } from '../orders/order-lines.tsx'
import { OrderNotices } from '../orders/order-notices.tsx'
import { Loaded } from '../parts/loaded.tsx'
import { useOwnerData } from '../session/use-owner-data.ts'
import { type Box, type Item, isOrder } from './boxes.ts'
import { ContactCard } from './contact-card.tsx'
import { ItemHeader } from './item-header.tsx'
import { MailCard } from './mail-card.tsx'
import { PrivateNote } from './private-note.tsx'

/** What other features add to an open item. */
export interface ItemSlots {
  workflowFor(order: InboxOrder): ReactNode
  actionsFor(message: InboxMessage): ReactNode
}

export function OpenItem({ box, id, workflowFor, actionsFor }: { box: Box; id: string } & ItemSlots): ReactNode {
  const query = useQuery()
  const opened = useOwnerData<Item>(`/api/owner/${box}/${encodeURIComponent(id)}`)
  return (
    <article className={stack()}>
      <Link
        to={query.with({ open: null })}
        className={cx(button({ size: 'sm' }), css({ justifySelf: 'start', hideFrom: 'lg' }))}
      >
        <ArrowLeft size={18} /> <Trans>Back to the list</Trans>
      </Link>
      <Loaded from={opened}>
        {(item) => (
          <>
            <ItemHeader item={item}>{!isOrder(item) && item.email && actionsFor(item)}</ItemHeader>
            {isOrder(item) ? (
              <>
                <OrderNotices order={item} />
                {workflowFor(item)}
                <OrderLines order={item} />
                <OrderFacts order={item} />
              </>
            ) : (
              <MessageCard message={item} />
            )}
            <ContactCard item={item} />
            <PrivateNote item={item} />
            <MailCard item={item} />
          </>
        )}
      </Loaded>
    </article>
  )
}
