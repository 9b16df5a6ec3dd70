import { useLingui } from '@lingui/react/macro'
import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { DraftOfferNotice } from '#forms/draft-offer.tsx'
import { PrivacyDisclosure } from '#forms/privacy-notice.tsx'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'
import { Notice } from '#ui/notice.tsx'
import { News } from './news.tsx'
import { PendingMessage } from './pending-message.tsx'
import { type MessageDraft, useMessageDelivery } from './use-message-delivery.ts'

/** For a field that takes both columns. */
export const wideField = css({ gridColumn: '1 / -1' })

const card = css({ layerStyle: 'card', padding: { base: '4', sm: '8' }, boxShadow: 'raised' })
const fields = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
  gap: '4',
})

interface Props {
  name: string
  form: MessageDraft
  submitLabel: string
  /** The fields. */
  children: ReactNode
}

/** What the three forms share: the news of a sent message above the fields, and the button below. */
export function MessageForm({ name, form, submitLabel, children }: Props): ReactNode {
  const { t } = useLingui()
  const { pendingKeys, outcome, latest, send, settle } = useMessageDelivery(name, form)
  const isIdle = form.isRestored && !form.isSubmitting
  const isAnsweredAtOnce = latest?.hasWaited === false
  return (
    // Before any script has arrived, this method submits nothing and so keeps what was typed out of the address.
    <form method="dialog" noValidate onSubmit={form.onSubmit(send)} className={cx(card, stack({ gap: 4 }))}>
      {isIdle &&
        pendingKeys.map((key) => (
          <PendingMessage
            key={key}
            messageKey={key}
            isOwn={key === latest?.key && isAnsweredAtOnce}
            isAwaited={key === latest?.key}
            onSettled={settle}
          />
        ))}
      {outcome === 'sent' && (
        <News isAwaited={isAnsweredAtOnce}>
          <Notice tone="success" title={t`We have your message`}>{t`Our team will be in touch by e-mail.`}</Notice>
        </News>
      )}
      {outcome === 'returned' && (
        <News isAwaited>
          <Notice
            tone="danger"
            title={t`Your message was not accepted`}
          >{t`Its text is back in the form. Please check it and send it again.`}</Notice>
        </News>
      )}
      {outcome === 'refused' && (
        <Notice tone="danger" title={t`Your message was not accepted`}>
          <RouteLink to="myOrders" className={textLink}>{t`Correct it in My orders`}</RouteLink>
        </Notice>
      )}
      <DraftOfferNotice offer={form.offer} />
      <div className={fields}>{children}</div>
      <Button type="submit" look="accent" size="lg" disabled={form.isSubmitting}>
        <Send size={20} />
        {form.isSubmitting ? t`Sending...` : submitLabel}
      </Button>
      <PrivacyDisclosure />
    </form>
  )
}
