import { Trans, useLingui } from '@lingui/react/macro'
import { Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { sendNow } from '#data/outbox/courier.ts'
import { Button } from '#ui/button.tsx'
import { toast } from '#ui/toast.ts'

export function SendNowButton(): ReactNode {
  const { t } = useLingui()
  const [isSending, setSending] = useState(false)
  async function send(): Promise<void> {
    setSending(true)
    const { waiting, uploading } = await sendNow().finally(() => setSending(false))
    if (waiting + uploading > 0)
      toast({
        title: t`We cannot be reached yet`,
        description: t`Nothing is lost. The app keeps trying while it is open.`,
      })
  }
  return (
    <Button look="brand" size="sm" aria-disabled={isSending} onClick={() => isSending || send()}>
      <Send size={18} />
      {isSending ? <Trans>Sending...</Trans> : <Trans>Send now</Trans>}
    </Button>
  )
}
