import { Trans, useLingui } from '@lingui/react/macro'
import { Mail } from 'lucide-react'
import { type ComponentProps, type FormEvent, type ReactNode, useId, useState } from 'react'
import { callApi } from '#data/api/client.ts'
import { check } from '#domain/fields.ts'
import { linksRequestSchema } from '#domain/order/order-news.ts'
import { fieldMessage } from '#i18n/field-messages.ts'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'

/** It has no draft and is not queued, so the address is left nowhere on a shared device. */
function OrderLinksDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui()
  const formId = useId()
  const [typed, setTyped] = useState('')
  const [status, setStatus] = useState<'typing' | 'mistyped' | 'sending' | 'sent' | 'failed'>('typing')
  const checked = check(linksRequestSchema, { email: typed })
  const email = checked.ok ? checked.value.email : ''

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (!email) return setStatus('mistyped')
    setStatus('sending')
    await callApi('POST /api/order-links', { body: { email } }).then(
      () => setStatus('sent'),
      () => setStatus('failed'),
    )
  }

  const footer = (
    <Button type="submit" form={formId} look="accent" wide disabled={status === 'sending' || status === 'sent'}>
      <Trans>Send the links</Trans>
    </Button>
  )
  return (
    <Dialog title={t`E-mail me my order links`} footer={footer} holdsWork={false} onClose={onClose}>
      <form id={formId} noValidate onSubmit={send} className={stack()}>
        <TextField
          label={t`The e-mail address you ordered with`}
          type="email"
          autoComplete="email"
          readOnly={status === 'sending'}
          value={typed}
          error={status === 'mistyped' ? t(fieldMessage('email', 'invalid_email')) : undefined}
          onChange={(value) => {
            setTyped(value)
            setStatus('typing')
          }}
        />
        {status === 'sent' && (
          <Notice tone="success" role="status" title={t`Please check your e-mail`}>
            <Trans>
              If {email} has ordered from us, its links are on their way. We send them at most three times a day.
            </Trans>
          </Notice>
        )}
        {status === 'failed' && (
          <Notice tone="danger" role="alert">
            <Trans>This did not reach us. Try again when you have a connection.</Trans>
          </Notice>
        )}
      </form>
    </Dialog>
  )
}

export function OrderLinksButton(looks: Pick<ComponentProps<typeof Button>, 'look' | 'size'>): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button {...looks} onClick={() => setOpen(true)}>
        <Mail size={18} />
        <Trans>E-mail me my order links</Trans>
      </Button>
      {isOpen && <OrderLinksDialog onClose={() => setOpen(false)} />}
    </>
  )
}
