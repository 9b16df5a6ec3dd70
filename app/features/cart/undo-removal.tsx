import { Trans, useLingui } from '@lingui/react/macro'
import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { type RemovedLine, restoreCartLine } from '#data/cart.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { findProduct } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'

/** Stays for as long as the cart is open, and takes the focus that the removed line had. */
export function UndoRemoval({ removed, onUndone }: { removed: RemovedLine; onUndone(): void }): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const product = t(productTitle(findProduct(useSnapshot().products, removed.line.productId)))
  const explain = (error: unknown): void => toastFailure(t`Could not add to the cart`, error)
  return (
    <div
      className={cx(
        row({ spread: true, gap: 1 }),
        css({ padding: '2', paddingLeft: '4', background: 'sunken', borderRadius: 'md', fontSize: 'sm' }),
      )}
    >
      <p role="status">
        <Trans>Removed: {product}</Trans>
      </p>
      <Button size="sm" autoFocus onClick={() => restoreCartLine(removed).then(onUndone, explain)}>
        <Undo2 size={18} />
        <Trans>Undo</Trans>
      </Button>
    </div>
  )
}
