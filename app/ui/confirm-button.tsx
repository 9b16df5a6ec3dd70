import { Trans } from '@lingui/react/macro'
import { type ReactNode, useRef, useState } from 'react'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { keepFocusNear } from './keep-focus-near.ts'
import { row } from './layout.ts'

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
  const isActing = useRef(false)
  async function confirm(): Promise<void> {
    if (isActing.current) return
    isActing.current = true
    await onConfirm().finally(() => {
      isActing.current = false
      close()
    })
  }
  const answers = (
    <div className={row({ gap: 2 })}>
      <Button look="brand" onClick={confirm}>
        {label}
      </Button>
      <Button onClick={close}>
        <Trans>Go back</Trans>
      </Button>
    </div>
  )
  return (
    <>
      <Button ref={keepFocusNear} size="sm" onClick={() => setAsking(true)}>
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
