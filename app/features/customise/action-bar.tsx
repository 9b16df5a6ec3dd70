import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { addToCart, readCart, updateCartLine } from '#data/cart.ts'
import { DataError } from '#data/data-error.ts'
import type { Product } from '#domain/catalog.ts'
import { LIMITS } from '#domain/limits.ts'
import { productTitle } from '#i18n/labels.ts'
import { openOverlay } from '#state/overlay.ts'
import { toast } from '#state/toast.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { type Choices, type CompleteChoices, isComplete } from './choices.ts'
import { RunningPrice } from './running-price.tsx'

const bar = css({ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: '4', minHeight: '12' })

/** A line that another tab removed or ordered meanwhile is added anew, so the changes are not lost. */
async function keepLine(line: CompleteChoices, lineId: string | undefined): Promise<void> {
  const stored = lineId && (await readCart()).lines.find(({ id }) => id === lineId)
  await (stored ? updateCartLine(stored.id, line) : addToCart(line))
}

interface Props {
  product: Product
  choices: Choices
  /** The cart line that is being changed. */
  lineId: string | undefined
  /** A file is still being read, and belongs in the line. */
  isWaiting: boolean
  onDone(): void
}

export function ActionBar({ product, choices, lineId, isWaiting, onDone }: Props): ReactNode {
  const { t } = useLingui()
  const [isSaving, setIsSaving] = useState(false)

  async function save(line: CompleteChoices): Promise<void> {
    setIsSaving(true)
    try {
      await keepLine(line, lineId)
      onDone()
      const action = { label: t`View cart`, onClick: () => openOverlay({ kind: 'cart' }) }
      const description = t(productTitle(product))
      toast(lineId ? { title: t`Cart updated`, description } : { title: t`Added to cart`, description, action })
    } catch (error) {
      const mostLines = LIMITS.linesPerOrder
      const description =
        error instanceof DataError && error.code === 'too_many_lines'
          ? t`A cart holds up to ${mostLines} lines. Send this order first, then start another.`
          : t`This device could not save the cart. Your choices are still here, so please try again.`
      toast({ variant: 'destructive', title: t`Not added to the cart`, description })
      setIsSaving(false)
    }
  }

  return (
    <div className={bar}>
      <RunningPrice product={product} choices={choices} />
      {isComplete(choices) ? (
        <Button
          look="accent"
          disabled={isSaving || isWaiting}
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
