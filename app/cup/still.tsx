import type { ComponentProps, ReactNode } from 'react'
import { type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { css, cx } from '#styled/css'
import { stillFrameOf, stillPathOf } from './stills.ts'

interface Props extends Pick<ComponentProps<'img'>, 'alt' | 'className' | 'loading' | 'fetchPriority'> {
  product: Product
  /** Where on a page it is small enough for the light file. */
  small?: 'always' | 'onPhones'
}

/** A product with a sample design, as the turning cup paints it. Give it a height, and its width follows. */
export function Still({ product, small, alt = '', className, ...loading }: Props): ReactNode {
  const name = slugOfProduct(product)
  const { width, height } = stillFrameOf(product)
  return (
    <picture className={css({ display: 'contents' })}>
      {small === 'onPhones' && (
        <source media="(max-width: 639px)" srcSet={stillPathOf(name, 'small')} className={css({ display: 'none' })} />
      )}
      <img
        {...{ width, height, ...loading }}
        alt={alt}
        src={stillPathOf(name, small === 'always' ? 'small' : 'large')}
        decoding="async"
        className={cx(css({ width: 'auto', maxWidth: 'none' }), className)}
      />
    </picture>
  )
}
