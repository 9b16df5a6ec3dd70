import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Benefits } from '#features/catalog/benefits.tsx'
import { CupQualities } from '#features/catalog/cup-qualities.tsx'
import { Hero } from '#features/catalog/hero.tsx'
import { Introduction } from '#features/catalog/introduction.tsx'
import { Invitations } from '#features/catalog/invitations.tsx'
import { ProductGrid } from '#features/catalog/product-grid.tsx'
import { Dormant } from '#ui/dormant.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'

export default function HomePage(): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <PageMeta
        title={t`Custom-printed reusable cups for events`}
        description={t`Premium reusable cups for festivals and events, printed with your design. Five sizes, made in Europe, lasting over 200 washes.`}
        keywords={t`reusable cups, festival cups, event cups, custom printed cups, cup holders`}
      />
      <Dormant>
        <Hero />
        <Introduction />
      </Dormant>
      <ProductGrid />
      <Dormant>
        <Benefits />
        <CupQualities />
        <Invitations />
      </Dormant>
    </>
  )
}
