import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { isCup, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { openOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { Poster } from './poster.tsx'
import { Prices } from './prices.tsx'
import { ProductFeatures } from './product-features.tsx'
import { PRODUCT_STORIES } from './product-texts.ts'

export function ProductCard({ product }: { product: Product }): ReactNode {
  const { t } = useLingui()
  const { id, name, unitsPerBox } = product
  const story = PRODUCT_STORIES[name]
  const title = t(productTitle(product))
  return (
    <article
      aria-label={title}
      className={css({
        layerStyle: 'card',
        display: 'flex',
        flexDirection: 'column',
        overflow: 'hidden',
        contentVisibility: 'auto',
        containIntrinsicSize: 'auto 40rem',
      })}
    >
      <Poster product={product} loading="lazy" className={css({ aspectRatio: '5 / 4' })} />
      <div
        className={css({
          display: 'flex',
          flexDirection: 'column',
          gap: '2',
          flex: 1,
          padding: { base: '4', lg: '6' },
        })}
      >
        <div>
          <h3 className={css({ textStyle: 'heading' })}>{title}</h3>
          <p className={css({ color: 'muted', fontSize: 'sm', marginBlock: '1' })}>
            {story && `${t(story.capacity)} · `}
            <Trans>{unitsPerBox} units per box</Trans>
          </p>
        </div>
        <ProductFeatures product={product} />
        <Disclosure summary={<Trans>More about it</Trans>} className={css({ fontSize: 'sm', marginBottom: 'auto' })}>
          <p className={css({ color: 'muted' })}>{story ? t(story.description) : product.description}</p>
        </Disclosure>
        <Prices product={product} />
        <div className={css({ display: 'flex', flexWrap: 'wrap', gap: '2', '& > *': { flexGrow: 1 } })}>
          {isCup(product) && (
            <Button look="brand" onClick={() => openOverlay({ kind: 'customise', productId: id })}>
              <Trans>Customise</Trans>
            </Button>
          )}
          <ButtonLink to="product" param={slugOfProduct(product)}>
            <Trans>Details</Trans>
            <span className={css({ srOnly: true })}>{title}</span>
          </ButtonLink>
        </div>
      </div>
    </article>
  )
}
