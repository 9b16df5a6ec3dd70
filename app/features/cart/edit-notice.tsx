import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { readDraft, readDraftStamp } from '#data/drafts.ts'
import type { EditedOrder } from '#data/outbox/orders.ts'
import { passOf } from '#device/openings.ts'
import { useLive } from '#device/use-live.ts'
import { Notice } from '#ui/notice.tsx'

/** Only the checkout's draft says that the cart is an order's edit, and only while it is open. */
async function readEditedOrder(): Promise<EditedOrder | undefined> {
  const pass = passOf('draft/checkout')
  if (!pass) return undefined
  const [draft, stamp] = await Promise.all([
    readDraft<{ replaces?: EditedOrder }>('checkout'),
    readDraftStamp('checkout'),
  ])
  return stamp?.pass === pass ? draft?.replaces : undefined
}

export function EditNotice(): ReactNode {
  const { t } = useLingui()
  const reference = useLive(readEditedOrder)?.reference
  return reference && <Notice title={t`You are editing ${reference}`} />
}
