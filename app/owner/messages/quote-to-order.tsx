import { Trans } from '@lingui/react/macro'
import { PackagePlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { To } from 'react-router-dom'
import { Link } from 'react-router-dom'
import type { StoredMessage } from '#domain/order/records.ts'
import { Button, button } from '#ui/button.tsx'
import { useOwnerData } from '../session/use-owner-data.ts'
import { QuoteDialog } from './quote-dialog.tsx'

interface Props {
  message: StoredMessage
  /** Where the panel shows an order. */
  linkToOrder(id: string): To
}

/** Offers to turn a message into an order, or links the order that it became. */
export function QuoteToOrder({ message, linkToOrder }: Props): ReactNode {
  const path = `/api/owner/messages/${message.id}/order`
  const { data, isLoading } = useOwnerData<{ id: string | null }>(path)
  const [isOpen, setOpen] = useState(false)
  const id = isLoading ? undefined : data?.id
  if (id) {
    return (
      <Link to={linkToOrder(id)} className={button({ size: 'sm' })}>
        <Trans>Open order {id}</Trans>
      </Link>
    )
  }
  if (!message.email) return null
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <PackagePlus size={18} />
        <Trans>Turn into an order</Trans>
      </Button>
      {isOpen && <QuoteDialog message={message} path={path} onClose={() => setOpen(false)} />}
    </>
  )
}
