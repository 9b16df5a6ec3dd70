import { Trans, useLingui } from '@lingui/react/macro'
import { Rotate3d } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { Cup } from '#cup/cup.tsx'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { CUP_COLOR_LABELS, productTitle } from '#i18n/labels.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import type { Choices } from './choices.ts'
import { layer, Stage } from './stage.tsx'
import type { TurningCupProps } from './studio/turning-cup.tsx'

function DrawnCup({ product, choices, label, controls }: TurningCupProps & { controls?: ReactNode }): ReactNode {
  const { cupColor, inkColor, holder } = choices
  return (
    <Stage controls={controls}>
      <Cup {...{ product, cupColor, inkColor, holder, label }} className={layer} />
    </Stage>
  )
}

const TurningCup = lazy(() => import('./studio/turning-cup.tsx').catch(() => ({ default: DrawnCup })))

/** The drawn cup, until the buyer asks to turn it or places a design. */
export function Preview({ product, choices }: { product: CupProduct; choices: Choices }): ReactNode {
  const { t } = useLingui()
  const { cupColor, inkColor, artwork } = choices
  const [cause, setCause] = useState<'asked' | 'artwork'>()
  if (artwork && !cause) setCause('artwork')
  const [model, color] = [t(productTitle(product)), t(CUP_COLOR_LABELS[cupColor ?? 'Clear'])]
  const label = inkColor ? t`Preview of ${model}: ${color}, printed in ${inkColor}` : t`Preview of ${model}: ${color}`

  const view = { product, choices, label, takesFocus: cause === 'asked' }
  const turnButton = (
    <Button
      size="sm"
      onClick={() => setCause('asked')}
      className={css({ '@container (max-width: 14rem)': { flexDirection: 'column', width: '28', paddingBlock: '3!' } })}
    >
      <Rotate3d size={20} />
      <Trans>Turn the cup</Trans>
    </Button>
  )
  const drawn = <DrawnCup {...view} controls={turnButton} />
  return <Suspense fallback={drawn}>{cause ? <TurningCup {...view} /> : drawn}</Suspense>
}
