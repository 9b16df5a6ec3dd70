import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { EmptyCup } from '#cup/empty-cup.tsx'
import type { SharedCartFault } from '#domain/order/shared-cart.ts'
import { ButtonLink } from '#ui/button.tsx'
import { EmptyState } from '#ui/empty-state.tsx'

export function UnreadableLink({ fault }: { fault: SharedCartFault }): ReactNode {
  const { t } = useLingui()
  const explanations: Record<SharedCartFault, [title: string, text: string]> = {
    empty: [t`This link holds no cart`, t`The part after the # is missing. Ask the sender to share the cart again.`],
    damaged: [
      t`This link is damaged`,
      t`It was cut short or changed on its way. Ask the sender for the whole link, or scan their QR code.`,
    ],
    newer_version: [
      t`This link needs a newer version of the shop`,
      t`Connect to the internet, accept the update and open the link again.`,
    ],
  }
  const [title, text] = explanations[fault]
  const action = <ButtonLink to="home" hash="products" look="accent">{t`See the cups`}</ButtonLink>
  return (
    <EmptyState isPage picture={<EmptyCup />} title={title} action={action}>
      {text}
    </EmptyState>
  )
}
