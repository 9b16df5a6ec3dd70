import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import type { CartItem } from '#data/cart.ts'
import { addCopy, putDesignOnAllCups, replaceRow } from '#data/cart-rows.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { type Design, labelOf } from '#domain/design/design.ts'
import { productTitle } from '#i18n/labels.ts'
import { undoOffer } from '#order/undo-offer.ts'
import { useAddToCart } from '#order/use-add-to-cart.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { showRefusedField } from '#ui/refused-field.ts'
import { BoxesField } from './boxes-field.tsx'
import { type CompleteChoices, isComplete, type PriceProps, type StepProps } from './choices.ts'
import { type DesignKeeper, isUnchanged } from './design-keeper.ts'
import { tracedFor, tracedForEach, UNTRACEABLE } from './device-files.ts'
import { type Elsewhere, type Following, findElsewhere, otherRowsThan } from './elsewhere.ts'
import { ElsewhereQuestion } from './elsewhere-question.tsx'
import { RunningPrice } from './running-price.tsx'
import { useRoomyBar } from './use-roomy-bar.ts'

const bar = css({
  display: 'grid',
  gridTemplateColumns: { base: 'auto minmax(0, 1fr)', md: 'auto minmax(0, 1fr) auto' },
  alignItems: 'center',
  columnGap: '4',
  minHeight: '12',
})
const action = css({ justifySelf: 'end', gridColumnEnd: '-1' })

interface Props extends StepProps, PriceProps {
  /** The cart's row that is being changed. */
  replaced: CartItem | undefined
  /** The row that a copy starts from. */
  copied: CartItem | undefined
  keeper: DesignKeeper
  onDone(): void
}

export function ActionBar({ replaced, copied, keeper, onChange, onDone, ...priced }: Props): ReactNode {
  const { product, choices } = priced
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const [isSaving, setIsSaving] = useState(false)
  const [elsewhere, setElsewhere] = useState<Elsewhere>()
  const isCorrection = keeper.isOnAllCups || isUnchanged(replaced?.design, keeper.original)
  const isRoomy = useRoomyBar()
  const add = useAddToCart()
  const title = t(productTitle(product))

  async function keep(row: CompleteChoices): Promise<boolean> {
    if (copied) undoOffer.set({ kind: 'duplicated', productId: product.id, change: await addCopy(copied, row) })
    else if (replaced) await replaceRow(replaced, row)
    else return add({ rows: [row], close: onDone }, title)
    return true
  }

  /** False where the buyer must first say what else follows the changed design. */
  async function keepDesigned(row: CompleteChoices, changed: Design, following?: Following): Promise<boolean> {
    const traced = await tracedFor(row, changed)
    const others = await otherRowsThan(replaced)
    const found = await findElsewhere(traced, keeper, others)
    if (!following && (found.rows.length > 0 || found.isKept)) {
      setElsewhere(found)
      return false
    }
    const followers = following?.rows ? found.rows : []
    const leavesCart = followers.length === found.rows.length && (isCorrection || followers.length > 0)
    const design = await keeper.keep(traced, {
      replaces: following?.kept ? 'any' : leavesCart ? 'passing' : undefined,
      beside: others.flatMap((other) => (followers.includes(other) ? [] : (other.design ?? []))),
    })
    const designFor = await tracedForEach(followers, design)
    if (!(await keep({ ...row, design }))) return false
    if (followers.length > 0) {
      await putDesignOnAllCups((one) => (isUnchanged(one.design, keeper.original) ? designFor(one) : one.design))
    }
    return true
  }

  async function save(row: CompleteChoices, following?: Following): Promise<void> {
    if (!following && showRefusedField()) return
    setElsewhere(undefined)
    setIsSaving(true)
    try {
      if (await (row.design ? keepDesigned(row, row.design, following) : keep(row))) onDone()
    } catch (error) {
      toastFailure(t`Could not save the changes`, error, row.design && t(UNTRACEABLE))
    }
    setIsSaving(false)
  }

  return (
    <div className={bar}>
      <RunningPrice {...priced} isQuantityShown={isRoomy && isComplete(choices)} />
      {isComplete(choices) ? (
        <>
          {isRoomy && (
            <div className={css({ justifySelf: 'end' })}>
              <BoxesField {...{ product, choices, onChange }} />
            </div>
          )}
          <Button
            look="accent"
            disabled={isSaving}
            onClick={() => save(choices)}
            className={cx(action, css({ minWidth: { lg: '56' } }))}
          >
            {replaced ? <Trans>Save changes</Trans> : <Trans>Add to cart</Trans>}
          </Button>
          {elsewhere && keeper.original && (
            <ElsewhereQuestion
              {...{ ...elsewhere, isCorrection }}
              name={labelOf(keeper.original)}
              onAnswer={(following) => save(choices, following)}
              onClose={() => setElsewhere(undefined)}
            />
          )}
        </>
      ) : (
        <p className={cx(action, css({ fontSize: 'sm', color: 'muted', textAlign: 'end' }))}>
          {choices.cupColor ? <Trans>Now choose an ink</Trans> : <Trans>First choose a cup colour</Trans>}
        </p>
      )}
    </div>
  )
}
