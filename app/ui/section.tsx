import type { ComponentProps, ReactNode } from 'react'
import { css, cva, cx } from '#styled/css'

export const container = css({
  width: 'full',
  maxWidth: 'page',
  marginInline: 'auto',
  paddingInline: 'max({spacing.gutter}, env(safe-area-inset-left), env(safe-area-inset-right))',
})

/** Wider and tighter than the shop's pages. */
export const panelContainer = css({
  maxWidth: '96rem',
  marginInline: 'auto',
  paddingInline: 'max(clamp(0.75rem, 2vw, 1.5rem), env(safe-area-inset-left), env(safe-area-inset-right))',
})

const band = cva({
  variants: {
    tone: {
      ground: {},
      sunken: { background: 'sunken' },
      soft: { background: 'brand.soft' },
      deep: {
        overflow: 'clip',
        background: 'brand.deep',
        color: 'brand.onDeep',
        '& :focus-visible': { outlineColor: 'brand.onDeep' },
      },
    },
    space: { full: { paddingBlock: 'section' }, tight: { paddingBlock: { base: '8', md: '12' } } },
    isFarDown: { true: { contentVisibility: 'auto', containIntrinsicSize: 'auto 50rem' } },
  },
  defaultVariants: { space: 'full' },
})

interface Props extends ComponentProps<'section'> {
  tone?: 'ground' | 'sunken' | 'soft' | 'deep'
  space?: 'full' | 'tight'
  /** Laid out only as it comes near the screen. Its height is a guess until then, so no link may point below it. */
  isFarDown?: boolean
}

/** A full-width band of a page. `className` lays out its centred content. */
export function Section({ tone, space, isFarDown, className, children, ...props }: Props): ReactNode {
  return (
    <section className={band({ tone, space, isFarDown })} {...props}>
      <div className={cx(container, className)}>{children}</div>
    </section>
  )
}
