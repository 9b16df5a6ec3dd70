import { useLingui } from '@lingui/react/macro'
import { useEffect, useState } from 'react'
import type { MessageView } from '#data/outbox/views.ts'
import type { MessageRequest } from '#domain/message.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { toast } from '#state/toast.ts'
import type { DraftForm } from '#state/use-draft-form.ts'
import { useFailureToast } from '#state/use-failure-toast.ts'
import { usePendingKeys } from './use-pending-keys.ts'

const CONFIRMATION_MS = 5000

export type MessageDraft = DraftForm<{ message: string }, MessageRequest>

interface MessageDelivery {
  pendingKeys: string[]
  outcome: 'sent' | 'refused' | undefined
  send(message: MessageRequest): Promise<void>
  /** Takes note of a message that waits no longer. It is undefined if the device has erased it since. */
  settle(key: string, message: MessageView | undefined): void
}

/** Hands a form's message to the outbox, and tells its writer what became of it. */
export function useMessageDelivery(name: string, form: MessageDraft): MessageDelivery {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const language = useLanguage()
  const pending = usePendingKeys(name)
  const [outcome, setOutcome] = useState<MessageDelivery['outcome']>()

  useEffect(() => {
    const timer = outcome === 'sent' ? setTimeout(() => setOutcome(undefined), CONFIRMATION_MS) : undefined
    return () => clearTimeout(timer)
  }, [outcome])

  function reportFailure(error?: unknown): void {
    toastFailure(t`Error`, error, t`A problem occurred while sending your message. Please try again.`)
  }

  function giveBack(key: string, { kind, language, placedAt, ...refused }: MessageRequest): void {
    const typedSince = form.values.message
    form.set(typedSince ? { message: `${typedSince}\n\n${refused.message}` } : refused)
    void import('./outbox.ts').then(({ dismissRefused }) => dismissRefused(key))
    setOutcome('refused')
    reportFailure()
  }

  function settle(key: string, message: MessageView | undefined): void {
    pending.remove(key)
    if (!message?.details) return
    if (message.state === 'refused') {
      giveBack(key, message.details)
      return
    }
    const { email } = message.details
    toast({ title: t`Message sent`, description: t`Thank you. We will reply to ${email}.` })
    setOutcome('sent')
  }

  async function send(message: MessageRequest): Promise<void> {
    setOutcome(undefined)
    try {
      const { sendMessage, isStillWaitingShortly } = await import('./outbox.ts')
      const { key } = await sendMessage({ ...message, language })
      form.reset()
      pending.add(key)
      if (await isStillWaitingShortly(key))
        toast({ title: t`Message saved`, description: t`It will be sent when there is a connection.` })
    } catch (error) {
      reportFailure(error)
    }
  }

  return { pendingKeys: pending.keys, outcome, send, settle }
}
