import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { forgetMe } from '#data/buyer.ts'
import { makeRescueFile } from '#data/outbox/rescue.ts'
import { close } from '#device/openings.ts'
import { saveFile } from '#device/save-file.ts'
import { setPlacedOrder } from '#order/placed-order.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/confirm-button.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { toast } from '#ui/toast.ts'

export function Rescue(): ReactNode {
  const { t } = useLingui()
  async function save(): Promise<void> {
    const file = await makeRescueFile().catch(() => undefined)
    if (file) return saveFile(file, file.name)
    toast({
      variant: 'destructive',
      title: t`No file was saved`,
      description: t`This device needs a signal once before it can lock the file. The orders still wait here.`,
    })
  }
  return (
    <Disclosure summary={<Trans>No signal at all?</Trans>}>
      <p className={css({ marginBottom: '3', fontSize: 'sm' })}>
        <Trans>
          Save the waiting orders as a file, and e-mail it to us from any other device. Only we can read it. No order
          arrives twice, even if this device connects later.
        </Trans>
      </p>
      <Button size="sm" onClick={save}>
        <Trans>Save waiting orders as a file</Trans>
      </Button>
    </Disclosure>
  )
}

export function ForgetMe(): ReactNode {
  const { t } = useLingui()
  async function forget(): Promise<void> {
    await forgetMe()
    setPlacedOrder(null)
    close('my-orders')
    close('shared-link')
    toast({ title: t`Your details are forgotten` })
  }
  return (
    <ConfirmButton label={t`Forget my details`} question={t`Forget your details on this device?`} onConfirm={forget}>
      <Trans>
        Your details, cart, artwork, drafts, past orders and private links are removed from this device. A waiting order
        is still sent, and shows only its reference.
      </Trans>{' '}
      <Trans>A shared cart’s link still opens, and you can end it here.</Trans>
    </ConfirmButton>
  )
}
