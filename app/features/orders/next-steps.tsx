import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { OrderView } from '#data/outbox/views.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { ButtonLink, button } from '#ui/button.tsx'
import { row, stack } from '#ui/layout.ts'

const numeral = css({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: '8',
  height: '8',
  background: 'brand',
  color: 'brand.contrast',
  borderRadius: 'full',
  fontWeight: 720,
})

function Steps(): ReactNode {
  const { t } = useLingui()
  const steps = [
    t`Within 24-48 hours of receiving your order, we e-mail you a pro-forma with VAT and shipping, and a design template.`,
    t`You approve a digital mock-up of your cups.`,
    t`We print and ship them. Delivery typically takes 2-3 weeks.`,
  ]
  return (
    <section className={stack()}>
      <h2 className={css({ textStyle: 'heading' })}>
        <Trans>Next steps</Trans>
      </h2>
      <ol className={stack()}>
        {steps.map((step, index) => (
          <li key={step} className={css({ display: 'flex', gap: '3' })}>
            <span aria-hidden className={numeral}>
              {index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
    </section>
  )
}

export function NextSteps({ order }: { order: OrderView }): ReactNode {
  const { email } = useSnapshot().company
  const reference = order.id ?? order.reference
  const isUnderWay = order.state !== 'withdrawing' && order.state !== 'withdrawn' && order.progress !== 'cancelled'
  return (
    <div className={stack({ gap: 10 })}>
      {isUnderWay && <Steps />}
      <section className={stack()}>
        <h2 className={css({ textStyle: 'heading' })}>
          <Trans>Need help?</Trans>
        </h2>
        <div className={row({ gap: 2 })}>
          <ButtonLink to="contact" size="sm">
            <Trans>Contact us</Trans>
          </ButtonLink>
          {email && (
            <a href={`mailto:${email}?subject=${encodeURIComponent(reference)}`} className={button({ size: 'sm' })}>
              <Trans>E-mail us</Trans>
            </a>
          )}
        </div>
      </section>
      <ButtonLink to="home" look="accent">
        <Trans>Back to home</Trans>
      </ButtonLink>
    </div>
  )
}
