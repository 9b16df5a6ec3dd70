import { Trans } from '@lingui/react/macro'
import { PackagePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { StoredMessage } from '#domain/order/records.ts'
import { panelPath } from '#domain/site/panel-paths.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { Button, button } from '#ui/button.tsx'
import { NewOrderDialog } from '../editor/new-order-dialog.tsx'
import { useKeptDialog } from '../typing/use-kept.ts'
import { useOrderOfMessage } from './requests.ts'

/** Offers to turn a message into an order, or links the order that it became. */
export function QuoteToOrder({ message }: { message: StoredMessage }): ReactNode {
  const id = useOrderOfMessage(message.id).data?.id
  const language = useLanguage()
  const [isOpen, setOpen] = useKeptDialog<true>(message.id, 'order')
  return (
    <>
      {id ? (
        <Link to={panelPath(language, 'orders', id)} className={button({ size: 'sm' })}>
          <Trans>Open order {id}</Trans>
        </Link>
      ) : (
        <Button size="sm" onClick={() => setOpen(true)}>
          <PackagePlus size={18} />
          <Trans>Turn into an order</Trans>
        </Button>
      )}
      {isOpen && <NewOrderDialog message={message} onClose={() => setOpen(undefined)} />}
    </>
  )
}
