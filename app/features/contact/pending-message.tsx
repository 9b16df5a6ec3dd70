import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { sendNow } from '#data/outbox/courier.ts'
import { readMessage } from '#data/outbox/messages.ts'
import type { MessageView } from '#data/outbox/views.ts'
import { useLive } from '#device/use-live.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Notice } from '#ui/notice.tsx'
import { News } from './news.tsx'

interface Props {
  messageKey: string
  /** Its writer is known to be the one who looks. */
  isOwn: boolean
  isAwaited: boolean
  onSettled(key: string, message: MessageView | undefined): void
}

/** Says that a message waits, for as long as it does. */
export function PendingMessage({ messageKey, isOwn, isAwaited, onSettled }: Props): ReactNode {
  const { t } = useLingui()
  const read = useLive(async () => ({ message: await readMessage(messageKey, isOwn) }), [messageKey, isOwn])
  const isWaiting = read?.message?.state === 'waiting'
  const isSettled = read !== undefined && !isWaiting
  const report = useEffectEvent(() => onSettled(messageKey, read?.message))

  useEffect(() => {
    if (isSettled) report()
  }, [isSettled])

  if (!isWaiting) return null
  return (
    <News isAwaited={isAwaited}>
      <Notice tone="waiting" role="status" title={t`Saved on this device, not sent yet`}>
        <p>{t`Your message is waiting for a connection. Open this app again when you have a signal, and it is sent by itself.`}</p>
        <Button size="sm" className={css({ marginTop: '2' })} onClick={() => sendNow()}>{t`Send now`}</Button>
      </Notice>
    </News>
  )
}
