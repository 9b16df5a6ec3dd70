import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { readCart, updateCartLine } from '#data/cart.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { Product } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { useAddToCart } from '#order/use-add-to-cart.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { type Choices, type CompleteChoices, isComplete } from './choices.ts'
import type { DesignKeeper } from './design-keeper.ts'
import { tracedFor, UNTRACEABLE } from './device-files.ts'
import { RunningPrice } from './running-price.tsx'

const bar = css({ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: '4', minHeight: '12' })

interface Props {
  product: Product
  choices: Choices
  /** The cart line that is being changed. */
  lineId: string | undefined
  keeper: DesignKeeper
  onDone(): void
}

export function ActionBar({ product, choices, lineId, keeper, onDone }: Props): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const [isSaving, setIsSaving] = useState(false)

  const addToCart = useAddToCart()
  const model = t(productTitle(product))

  /** A line that another tab removed or ordered meanwhile is added anew, so the changes are not lost. */
  async function keep(line: CompleteChoices): Promise<boolean> {
    const stored = lineId && (await readCart()).lines.find(({ id }) => id === lineId)
    if (!stored) return addToCart([line], model)
    await updateCartLine(stored.id, line)
    return true
  }

  async function save(line: CompleteChoices): Promise<void> {
    setIsSaving(true)
    try {
      const design = line.design && (await keeper.keep(await tracedFor(line, line.design)))
      if (await keep({ ...line, design })) onDone()
    } catch (error) {
      toastFailure(t`Could not save the changes`, error, line.design && t(UNTRACEABLE))
    }
    setIsSaving(false)
  }

  return (
    <div className={bar}>
      <RunningPrice product={product} choices={choices} />
      {isComplete(choices) ? (
        <Button
          look="accent"
          disabled={isSaving}
          onClick={() => save(choices)}
          className={css({ minWidth: { sm: '56' } })}
        >
          {lineId ? <Trans>Save changes</Trans> : <Trans>Add to cart</Trans>}
        </Button>
      ) : (
        <p className={css({ fontSize: 'sm', color: 'muted', textAlign: 'end' })}>
          {choices.cupColor ? <Trans>Now choose an ink</Trans> : <Trans>First choose a cup colour</Trans>}
        </p>
      )}
    </div>
  )
}
