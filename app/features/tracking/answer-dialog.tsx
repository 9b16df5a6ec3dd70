import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { enqueue } from '#data/outbox/requests.ts'
import { check } from '#domain/fields.ts'
import { type Answer, answerSchema } from '#domain/order/tracking.ts'
import { fieldMessage } from '#i18n/field-messages.ts'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { TextAreaField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { ANSWERS_PATH } from './tracking-api.ts'

interface Props extends Omit<Answer, 'comment'> {
  token: string
  onClose(): void
}

export function AnswerDialog({ token, version, answer, onClose }: Props): ReactNode {
  const { t } = useLingui()
  const [comment, setComment] = useState('')
  const [fault, setFault] = useState<string>()
  const [status, setStatus] = useState<'idle' | 'saving' | 'failed'>('idle')
  const isApproval = answer === 'approve'

  function send(): void {
    const checked = check(answerSchema, { version, answer, comment })
    setFault(checked.ok ? undefined : checked.fields.comment)
    if (!checked.ok) return
    setStatus('saving')
    enqueue({ path: ANSWERS_PATH, body: checked.value, token }).then(onClose, () => setStatus('failed'))
  }

  return (
    <Dialog
      title={isApproval ? t`Approve version ${version}?` : t`Request changes to version ${version}`}
      onClose={onClose}
      footer={
        <Button look="accent" wide disabled={status === 'saving'} onClick={send}>
          {isApproval ? <Trans>Approve for printing</Trans> : <Trans>Send request</Trans>}
        </Button>
      }
    >
      <div className={stack()}>
        {isApproval ? (
          <p>
            <Trans>
              We print exactly what this version shows. Please check the spelling, the colours and the position.
            </Trans>
          </p>
        ) : (
          <TextAreaField
            label={t`What should we change?`}
            value={comment}
            onChange={setComment}
            error={fault && t(fieldMessage('note', fault))}
          />
        )}
        {status === 'failed' && (
          <Notice tone="danger" role="alert">
            <Trans>This device could neither save nor send it. Try again when you have a connection.</Trans>
          </Notice>
        )}
      </div>
    </Dialog>
  )
}
