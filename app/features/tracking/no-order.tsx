import { Trans } from '@lingui/react/macro'
import { CloudOff, Unlink } from 'lucide-react'
import type { ReactNode } from 'react'
import { OrderLinksButton } from '#order/progress/order-links-button.tsx'
import { EmptyState } from '#ui/empty-state.tsx'

interface Props {
  reason: 'link_not_valid' | 'unreachable'
  /** Something that was sent with this link has not arrived. */
  hasUndelivered?: boolean
}

export function NoOrder({ reason, hasUndelivered }: Props): ReactNode {
  if (reason === 'unreachable') {
    return (
      <EmptyState isPage picture={<CloudOff size={48} />} title={<Trans>This order is not on this device yet</Trans>}>
        <Trans>Open it once with a connection. From then on you can read it and answer offline.</Trans>
      </EmptyState>
    )
  }
  return (
    <EmptyState
      isPage
      picture={<Unlink size={48} />}
      title={<Trans>This link opens no order</Trans>}
      action={<OrderLinksButton look="brand" />}
    >
      {hasUndelivered ? (
        <Trans>
          This link has been replaced, so what you last sent from here was not accepted. Open the link in our most
          recent e-mail, and send it again.
        </Trans>
      ) : (
        <Trans>It may be incomplete, or it has been replaced. Use the link in our most recent e-mail.</Trans>
      )}
    </EmptyState>
  )
}
