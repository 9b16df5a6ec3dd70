import { useLingui } from '@lingui/react/macro'
import { type PointerEvent, type ReactNode, useCallback, useDeferredValue, useMemo, useRef, useState } from 'react'
import { Cup } from '#cup/cup.tsx'
import { CupHolder } from '#cup/cup-holder.tsx'
import { frameOf, onRim, viewBoxOf } from '#cup/cup-shape.ts'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import { printSheet } from '#cup/print/sheet.ts'
import { saveFile } from '#device/save-file.ts'
import { type CupProduct, slugOfProduct } from '#domain/catalog/catalog.ts'
import { CENTRED, sideOf, wrapDegrees } from '#domain/design/placement.ts'
import { css, cx } from '#styled/css'
import { toast } from '#ui/toast.ts'
import type { Choices } from '../choices.ts'
import { layer, Stage } from '../stage.tsx'
import { CupCanvas } from './cup-canvas.tsx'
import type { PainterKind } from './painters.ts'
import { pictureOf } from './picture.ts'
import { sampleDesign } from './sample-design.ts'
import type { Drink } from './scene.ts'
import { TurnControls } from './turn-controls.tsx'
import { useDesign } from './use-design.ts'

export interface TurningCupProps {
  product: CupProduct
  choices: Choices
  label: string
  /** It replaces the button that asked for it. */
  takesFocus: boolean
}

export default function TurningCup({ product, choices, label, takesFocus }: TurningCupProps): ReactNode {
  const { t } = useLingui()
  const { cupColor, inkColor, holder, artwork } = choices
  const cup = product.cup.dimensions
  const frame = frameOf(cup)
  const [kind, setKind] = useState<PainterKind>('webgl')
  const fallBack = useCallback(() => setKind('flat'), [])
  const [turnDegrees, setTurnDegrees] = useState(0)
  const [drink, setDrink] = useState<Drink>('none')
  const layers = useRef<HTMLDivElement>(null)
  const grip = useRef({ x: 0, turnDegrees })

  const [sample] = useState(sampleDesign)
  const own = useDesign(artwork)
  const design = artwork ? (own ?? undefined) : sample
  // The flat print area follows the finger first; the cup catches up.
  const placement = useDeferredValue(artwork?.placement ?? CENTRED)
  const sheet = useMemo(
    () => design && printSheet(design, placement, sideOf(cup), inkHexOf(inkColor)),
    [design, placement, cup, inkColor],
  )

  const scene = { cup, tint: tintOf(cupColor), sheet, sides: placement.sides, turnDegrees, drink }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    grip.current = { x: event.clientX, turnDegrees }
  }

  /** The wall under the finger moves as far as the finger does. */
  function drag({ currentTarget: stage, pointerId, clientX, isPrimary }: PointerEvent): void {
    if (!isPrimary || !stage.hasPointerCapture(pointerId)) return
    const pixelsPerMm = Math.min(stage.clientWidth / frame.width, stage.clientHeight / frame.height)
    const girth = (Math.PI * (cup.topDiameterMm + cup.bottomDiameterMm) * pixelsPerMm) / 2
    setTurnDegrees(wrapDegrees(grip.current.turnDegrees + (360 * (clientX - grip.current.x)) / girth))
  }

  function save(): void {
    pictureOf([...(layers.current?.children ?? [])], scene, kind).then(
      (picture) => saveFile(picture, `${slugOfProduct(product)}.png`),
      () => toast({ variant: 'destructive', title: t`This browser could not make the picture` }),
    )
  }

  return (
    <Stage
      controls={
        <TurnControls
          {...{ turnDegrees, takesFocus }}
          onTurn={setTurnDegrees}
          drink={kind === 'webgl' ? drink : undefined}
          onPour={setDrink}
          onSave={save}
        />
      }
    >
      <div
        ref={layers}
        role="img"
        aria-label={label}
        onPointerDown={grab}
        onPointerMove={drag}
        className={cx(layer, css({ cursor: 'grab', touchAction: 'pinch-zoom', userSelect: 'none' }))}
      >
        {kind === 'flat' && (
          <Cup product={product} cupColor={cupColor} className={layer}>
            <g />
          </Cup>
        )}
        <CupCanvas key={kind} kind={kind} scene={scene} onUnavailable={fallBack} className={layer} />
        <svg viewBox={viewBoxOf(frame)} className={layer} aria-hidden="true">
          <CupHolder kind={holder} transform={onRim(cup)} />
        </svg>
      </div>
    </Stage>
  )
}
