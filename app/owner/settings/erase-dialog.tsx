import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { erasePersonalData } from './requests.ts'

interface Props {
  email: string
  onErased(): void
  onClose(): void
}

export function EraseDialog({ email, onErased, onClose }: Props): ReactNode {
  const { t } = useLingui()
  const { isBusy, run } = useOwnerAction()
  const erase = (): Promise<boolean> => run(() => erasePersonalData(email).then(onErased), t`Personal data erased`)
  return (
    <Dialog
      title={t`Erase everything under ${email}?`}
      onClose={onClose}
      footer={
        <Button look="accent" wide disabled={isBusy} onClick={erase}>
          <Trans>Erase for good</Trans>
        </Button>
      }
    >
      <div className={stack({ gap: 3 })}>
        <p>
          <Trans>
            Contact details, messages, notes, artwork, mock-ups and PDFs are removed, and the private links stop
            working. Orders that have not shipped are cancelled.
          </Trans>
        </p>
        <p>
          <Trans>A quote request and the order made from it are erased together, even under different addresses.</Trans>
        </p>
        <p>
          <Trans>
            For your accounts, each order keeps its number, dates, lines, amounts and country. A paid or shipped order
            also keeps its pro-formas, with the name and address printed on them.
          </Trans>
        </p>
        <Notice tone="danger">
          <Trans>This cannot be undone. Backups keep the data until they are rotated out.</Trans>
        </Notice>
      </div>
    </Dialog>
  )
}
