import type { ComponentProps, ReactNode } from 'react'
import { cva, cx, type RecipeVariantProps } from '#styled/css'
import { RouteLink } from './navigation/route-link.tsx'

export const button = cva({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    border: '1.5px solid transparent',
    borderRadius: 'xl',
    fontWeight: 680,
    lineHeight: 1.15,
    textAlign: 'center',
    transition: 'background-color 120ms',
    '&:active': { opacity: 0.8 },
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
  },
  variants: {
    look: {
      /** The one main action of a screen. */
      accent: { background: 'accent', color: 'accent.contrast', _hover: { background: 'accent.hover' } },
      brand: { background: 'brand', color: 'brand.contrast' },
      outline: { borderColor: 'currentColor/45', _hover: { background: 'currentColor/8' } },
      ghost: { _hover: { background: 'currentColor/8' } },
    },
    size: {
      sm: { minHeight: '11', paddingInline: '3.5', paddingBlock: '1', fontSize: 'sm' },
      md: { minHeight: '12', paddingInline: '5', paddingBlock: '2' },
      lg: { minHeight: '14', paddingInline: '7', paddingBlock: '2', fontSize: 'lg' },
      icon: { width: '11', height: '11', flexShrink: 0 },
    },
    wide: { true: { width: 'full' } },
  },
  defaultVariants: { look: 'outline', size: 'md' },
})

type Looks = NonNullable<RecipeVariantProps<typeof button>>

export function Button({ look, size, wide, className, ...props }: Looks & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={cx(button({ look, size, wide }), className)} {...props} />
}

export function ButtonLink({
  look,
  size,
  wide,
  className,
  ...props
}: Looks & ComponentProps<typeof RouteLink>): ReactNode {
  return <RouteLink className={cx(button({ look, size, wide }), className)} {...props} />
}
