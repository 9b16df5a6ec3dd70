import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { findDraft } from '#data/buyer.ts'
import type { EditedOrder } from '#data/outbox/orders.ts'
import { useOpening } from '#device/openings.ts'
import { useLive } from '#device/use-live.ts'
import { Notice } from '#ui/notice.tsx'

/** The cart is an order's edit for as long as the checkout would show a draft that says so. */
export function EditNotice(): ReactNode {
  const { t } = useLingui()
  const pass = useOpening('draft/checkout')
  const reference = useLive(
    async () => (await findDraft<{ replaces?: EditedOrder }>('checkout', pass)).shown?.replaces?.reference,
    [pass],
  )
  return reference && <Notice title={t`You are editing ${reference}`} />
}
