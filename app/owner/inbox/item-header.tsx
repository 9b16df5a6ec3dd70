import { Trans, useLingui } from '@lingui/react/macro'
import { Check, Mail, Reply } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { useNavigate } from 'react-router-dom'
import { css } from '#styled/css'
import { Button, button } from '#ui/button.tsx'
import { row, stack } from '#ui/layout.ts'
import { QuoteToOrder } from '../messages/quote-to-order.tsx'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { lockIfSignedOut } from '../session/owner-session.ts'
import { boxOf, type Item, isOrder, senderOf } from './boxes.ts'
import { Flags } from './flags.tsx'
import { mark } from './requests.ts'
import { useInboxLink } from './use-inbox-link.ts'

/** An address may hold `?` or `&`, which would otherwise add headers to the reply. */
function replyLink({ email, id }: Item): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`Bullcup ${id}`)}`
}

export function ItemHeader({ item }: { item: Item }): ReactNode {
  const { t } = useLingui()
  const linkTo = useInboxLink()
  const navigate = useNavigate()
  const { run } = useOwnerAction()
  const heading = useRef<HTMLHeadingElement>(null)

  const onOpen = useEffectEvent(() => {
    heading.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
    // If this fails, the item simply stays unread.
    if (!item.isRead) mark(item, { isRead: true }).catch(lockIfSignedOut)
  })
  useEffect(() => onOpen(), [])

  async function leaveUnread(): Promise<void> {
    if (await run(() => mark(item, { isRead: false }))) await navigate(linkTo(boxOf(item)), { replace: true })
  }

  return (
    <header className={stack({ gap: 2 })}>
      <h2 ref={heading} tabIndex={-1} className={css({ textStyle: 'heading', overflowWrap: 'anywhere' })}>
        <span className={css({ color: 'muted' })}>{item.id}</span> {senderOf(item) || t`Erased`}
      </h2>
      <Flags item={item} />
      <div className={row({ gap: 2 })}>
        {item.email && (
          <a href={replyLink(item)} className={button({ look: 'brand', size: 'sm' })}>
            <Reply size={18} /> <Trans>Reply</Trans>
          </a>
        )}
        {!isOrder(item) && item.email && <QuoteToOrder message={item} />}
        {!isOrder(item) && (
          <Button size="sm" onClick={() => run(() => mark(item, { isAnswered: !item.isAnswered }))}>
            <Check size={18} /> {item.isAnswered ? t`Mark unanswered` : t`Mark answered`}
          </Button>
        )}
        <Button size="sm" look="ghost" onClick={leaveUnread}>
          <Mail size={18} /> <Trans>Mark unread</Trans>
        </Button>
      </div>
    </header>
  )
}
