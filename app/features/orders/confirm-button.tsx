import { Trans } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { row } from '#ui/layout.ts'

interface Props {
  label: string
  question: string
  onConfirm(): Promise<void>
  /** What will happen. */
  children: ReactNode
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ label, question, onConfirm, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false)
  const close = (): void => setAsking(false)
  const answers = (
    <div className={row({ gap: 2 })}>
      <Button look="brand" onClick={() => onConfirm().finally(close)}>
        {label}
      </Button>
      <Button onClick={close}>
        <Trans>Cancel</Trans>
      </Button>
    </div>
  )
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={question} footer={answers} onClose={close}>
          <p>{children}</p>
        </Dialog>
      )}
    </>
  )
}
