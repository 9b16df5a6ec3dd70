import { Trans } from '@lingui/react/macro'
import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useParams } from 'react-router-dom'
import type { Box } from '#domain/site/panel-paths.ts'
import { css, cx } from '#styled/css'
import { button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { OrderDesigns } from '../designs/order-designs.tsx'
import { MessageCard } from '../messages/message-card.tsx'
import { OrderFacts } from '../orders/order-facts.tsx'
import { OrderLines } from '../orders/order-lines.tsx'
import { OrderNotices } from '../orders/order-notices.tsx'
import { OrderPayments } from '../orders/order-payments.tsx'
import { OrderWorkflow } from '../orders/order-workflow.tsx'
import { Loaded } from '../parts/loaded.tsx'
import { isOrder } from './boxes.ts'
import { ContactCard } from './contact-card.tsx'
import { ItemHeader } from './item-header.tsx'
import { MailCard } from './mail-card.tsx'
import { PrivateNote } from './private-note.tsx'
import { useItem } from './requests.ts'
import { useInboxLink } from './use-inbox-link.ts'

const alone = css({ width: 'full', maxWidth: '60rem', marginInline: 'auto' })

export function OpenItem({ box, isFromBoard }: { box: Box; isFromBoard?: boolean }): ReactNode {
  const { id = '' } = useParams()
  const linkTo = useInboxLink()
  const opened = useItem(box, id)
  return (
    <article className={cx(stack(), isFromBoard && alone)}>
      <Link
        to={linkTo(isFromBoard ? 'board' : box)}
        className={cx(button({ size: 'sm' }), css({ justifySelf: 'start' }), !isFromBoard && css({ hideFrom: 'lg' }))}
      >
        <ArrowLeft size={18} /> {isFromBoard ? <Trans>Back to the board</Trans> : <Trans>Back to the list</Trans>}
      </Link>
      <Loaded from={opened}>
        {(item) => (
          <>
            <ItemHeader item={item} />
            {isOrder(item) ? (
              <>
                <OrderNotices order={item} />
                <OrderWorkflow order={item} />
                <OrderPayments key={`payments ${item.id}`} order={item} />
                <OrderDesigns key={item.id} order={item} />
                <OrderLines order={item} />
                <OrderFacts order={item} />
              </>
            ) : (
              <MessageCard message={item} />
            )}
            <ContactCard item={item} />
            <PrivateNote item={item} />
            {(item.email || item.mails.length > 0) && <MailCard item={item} />}
          </>
        )}
      </Loaded>
    </article>
  )
}
