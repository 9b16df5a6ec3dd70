import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { EmptyCup } from '#cup/empty-cup.tsx'
import { css } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { Section } from '#ui/section.tsx'

/** A page or a product that does not exist. */
export function DeadEnd({ title, text }: { title: string; text: string }): ReactNode {
  const action = (
    <ButtonLink to="home" hash="products" look="accent">
      <Trans>See the cups</Trans>
    </ButtonLink>
  )
  return (
    <Section space="tight">
      <PageMeta title={title} description={text} isMissing />
      <EmptyState
        isPage
        picture={<EmptyCup className={css({ transform: 'rotate(100deg)' })} />}
        title={title}
        action={action}
      >
        {text}
      </EmptyState>
    </Section>
  )
}
