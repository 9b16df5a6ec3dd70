import { type ReactNode, type Ref, useId } from 'react'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { row, stack } from '#ui/layout.ts'
import { useHasDialogTyping } from '../typing/use-kept.ts'

interface Props {
  title: string
  isLarge?: boolean
  formRef: Ref<HTMLFormElement>
  submitLabel: string
  isBusy: boolean
  /** Stands beside the submit button. */
  aside?: ReactNode
  onSubmit(): void
  onClose(): void
  children: ReactNode
}

export function FormDialog({
  title,
  isLarge,
  formRef,
  submitLabel,
  isBusy,
  aside,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const id = useId()
  const hasTyping = useHasDialogTyping()
  const footer = (
    <div className={cx(row({ gap: 2 }), css({ justifyContent: 'end' }))}>
      {aside}
      <Button type="submit" form={id} look="accent" wide={!isLarge} disabled={isBusy}>
        {submitLabel}
      </Button>
    </div>
  )
  return (
    <Dialog
      title={title}
      shape={isLarge ? 'large' : 'small'}
      footer={footer}
      holdsWork={hasTyping || undefined}
      onClose={onClose}
    >
      <form
        id={id}
        ref={formRef}
        noValidate
        className={cx(stack(), isLarge && css({ padding: { base: '4', sm: '6' } }))}
        // In a long form, Enter in a field must not send a document that cannot be taken back.
        onKeyDown={(event) =>
          isLarge && event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit()
        }}
      >
        {children}
      </form>
    </Dialog>
  )
}
