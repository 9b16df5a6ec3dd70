import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { forgetMe } from '#data/buyer.ts'
import { makeRescueFile } from '#data/outbox/rescue.ts'
import { saveFile } from '#device/save-file.ts'
import { setPlacedOrder } from '#order/placed-order.ts'
import { OrderLinksButton } from '#order/progress/order-links-button.tsx'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/confirm-button.tsx'
import { stack } from '#ui/layout.ts'
import { toast } from '#ui/toast.ts'

const block = cx(
  stack({ gap: 2 }),
  css({ justifyItems: 'start', padding: '5', background: 'sunken', borderRadius: 'lg', fontSize: 'sm' }),
)
const heading = css({ fontSize: 'lg', fontWeight: 720 })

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
    <section className={block}>
      <h2 className={heading}>
        <Trans>No signal at all?</Trans>
      </h2>
      <p>
        <Trans>
          Save the waiting orders as a file, and e-mail it to us from any other device. Only we can read it. No order
          arrives twice, even if this device connects later.
        </Trans>
      </p>
      <Button size="sm" onClick={save}>
        <Trans>Save waiting orders as a file</Trans>
      </Button>
    </section>
  )
}

export function OrderedElsewhere(): ReactNode {
  return (
    <section className={block}>
      <h2 className={heading}>
        <Trans>Ordered on another device?</Trans>
      </h2>
      <p>
        <Trans>Each order has a private link, to follow it or to order the same again. You need no account.</Trans>
      </p>
      <OrderLinksButton size="sm" />
    </section>
  )
}

export function ForgetMe(): ReactNode {
  const { t } = useLingui()
  async function forget(): Promise<void> {
    await forgetMe()
    setPlacedOrder(null)
    toast({ title: t`Your details are forgotten` })
  }
  return (
    <section className={block}>
      <h2 className={heading}>
        <Trans>Is this device shared?</Trans>
      </h2>
      <p>
        <Trans>
          Clear your details before you hand it on. Details of an order are shown here only if its buyer asked to be
          remembered.
        </Trans>
      </p>
      <ConfirmButton label={t`Forget my details`} question={t`Forget your details on this device?`} onConfirm={forget}>
        <Trans>
          Your details, cart, artwork, drafts, past orders and private links are removed from this device. A waiting
          order is still sent, and shows only its reference.
        </Trans>
      </ConfirmButton>
    </section>
  )
}
