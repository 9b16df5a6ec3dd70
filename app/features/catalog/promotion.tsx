import { Trans } from '@lingui/react/macro'
import { Ticket } from 'lucide-react'
import type { ReactNode } from 'react'
import { findOffer } from '#domain/pricing/discounts.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { TakeOfferButton } from './take-offer-button.tsx'

const banner = css({
  paddingBlock: '4',
  paddingInline: '5',
  background: 'brand.soft',
  border: '1.5px dashed {colors.brand}',
  borderRadius: 'lg',
})
const chip = css({
  paddingInline: '2',
  paddingBlock: '0.5',
  background: 'brand',
  color: 'brand.contrast',
  borderRadius: 'sm',
  letterSpacing: '0.04em',
})

/** Announces the first public code that holds today. */
export function Promotion({ withButton }: { withButton?: boolean }): ReactNode {
  const snapshot = useSnapshot()
  // The server's day may not be the device's, and hydration must see what the server saw.
  const isHydrated = useHydrated()
  const { number } = useFormats()
  const offer = isHydrated ? findOffer(snapshot.codes, new Date()) : snapshot.offer
  if (!offer) return null
  const { code } = offer
  const percent = number(offer.percent)
  return (
    <div className={cx(banner, row({ spread: true }))}>
      <p
        className={css({
          display: 'flex',
          alignItems: 'center',
          gap: '3',
          fontSize: { base: 'md', md: 'lg' },
          fontWeight: 640,
        })}
      >
        <Ticket size={28} className={css({ color: 'brand' })} />
        <span>
          <Trans>
            {percent}% off your order with the code <strong className={chip}>{code}</strong>
          </Trans>
        </span>
      </p>
      <div className={row({ gap: 2 })}>
        <TakeOfferButton offer={offer} />
        {withButton && (
          <ButtonLink to="home" hash="products" look="brand">
            <Trans>Buy Now</Trans>
          </ButtonLink>
        )}
      </div>
    </div>
  )
}
