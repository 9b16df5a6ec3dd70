import { Trans, useLingui } from '@lingui/react/macro'
import { Palette, ScanEye, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import { INKS } from '#domain/catalog/inks.ts'
import { css } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { Point, Points } from '../layout/points.tsx'
import { Split } from '../layout/split.tsx'
import { InkWall } from '../pictures/ink-wall.tsx'

export function Printing(): ReactNode {
  const { t } = useLingui()
  const inkCount = INKS.length
  return (
    <Split tone="deep" picture={<InkWall />}>
      <Heading eyebrow={t`Printing`} title={t`Your logo outlasts the last encore`} />
      <Points>
        <Point icon={Sun} hue="sun" title={t`UV screen printing`}>
          <Trans>It is the reason why a printed cup stands up to wash after wash.</Trans>
        </Point>
        <Point icon={Palette} hue="rose" title={t`${inkCount} inks to choose from`}>
          <Trans>Search them by name or number, gold and silver included. Colours on a screen are approximate.</Trans>
        </Point>
        <Point icon={ScanEye} hue="sky" title={t`Approved by you first`}>
          <Trans>You see a digital mock-up before anything is printed.</Trans>
        </Point>
      </Points>
      <div className={css({ padding: { base: '4', sm: '6' }, borderRadius: 'lg', background: 'currentColor/8' })}>
        <div className={stack({ gap: 3 })}>
          <h3 className={css({ textStyle: 'heading' })}>{t`Full-colour printing`}</h3>
          <p>{t`When one ink is not enough, we print in full colour on request and quote for it.`}</p>
          <div className={row()}>
            <ButtonLink to="contact" look="accent">{t`Contact us`}</ButtonLink>
            <ButtonLink to="quote" query={{ topic: 'full-colour' }}>{t`Request a quote`}</ButtonLink>
          </div>
        </div>
      </div>
    </Split>
  )
}
