import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Buyers } from '#features/content/about/buyers.tsx'
import { Exports } from '#features/content/about/exports.tsx'
import { KeyFigures } from '#features/content/about/key-figures.tsx'
import { ClosingCall } from '#features/content/layout/closing-call.tsx'
import { Split } from '#features/content/layout/split.tsx'
import { Warehouse } from '#features/content/pictures/warehouse.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'

export default function AboutPage(): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <PageMeta
        title={t`About us: a Spanish maker of reusable cups`}
        description={t`Over 25 years of experience, more than 800,000 cups in stock and over 5 million supplied a year, all produced in Europe.`}
        keywords={t`reusable cup manufacturer, cups made in Europe, Spanish cup maker`}
      />
      <Split space="tight" picture={<Warehouse />}>
        <Heading level={1} eyebrow={t`About us`} title={t`The factory behind the festival`}>
          <Trans>
            Bullcup is a Spanish maker of reusable cups with over 25 years of experience. When you order here, you deal
            with the people who make them.
          </Trans>
        </Heading>
      </Split>
      <KeyFigures />
      <Exports />
      <Buyers />
      <ClosingCall
        title={t`Put your name on the next one`}
        text={t`Start with a few boxes, or ask us to quote for a whole season.`}
      >
        <ButtonLink to="home" hash="products" look="accent" size="lg">{t`Choose your cups`}</ButtonLink>
        <ButtonLink to="quote" size="lg">{t`Request a quote`}</ButtonLink>
      </ClosingCall>
    </>
  )
}
