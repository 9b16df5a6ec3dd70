import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useMemo } from 'react'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import type { Design } from '#cup/print/design.ts'
import { printSheet } from '#cup/print/sheet.ts'
import { type Placement, SMALLEST_SCALE } from '#domain/design/artwork.ts'
import { CENTRED, keepInside, printedSize, type Side } from '#domain/design/placement.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { row, stack } from '#ui/layout.ts'
import { Slider } from '#ui/slider.tsx'
import type { Choices } from '../choices.ts'
import { smallPrint } from '../styles.ts'
import { PrintArea } from './print-area.tsx'

const halves = css({ display: 'grid', gap: '4', gridTemplateColumns: 'repeat(auto-fit, minmax(10.5rem, 1fr))' })
const millimetres = (value: number): string => `${Math.round(value) || 0} mm`

interface Props {
  design: Design
  side: Side
  choices: Choices
  placement: Placement
  onPlace(placement: Placement): void
}

export function PlacementEditor({ design, side, choices, placement: wanted, onPlace }: Props): ReactNode {
  const { t } = useLingui()
  const ink = inkHexOf(choices.inkColor)
  const sheet = useMemo(() => printSheet(design, wanted, side, ink), [design, wanted, side, ink])
  const placement = keepInside(side, design.aspect, wanted)
  const { x, y, scale, rotation, sides, invert } = placement
  const place = (change: Partial<Placement>): void =>
    onPlace(keepInside(side, design.aspect, { ...placement, ...change }))
  const size = printedSize(side, design.aspect, scale)
  return (
    <div className={stack({ gap: 1 })}>
      <div className={halves}>
        <div className={stack({ gap: 2 })}>
          <PrintArea {...{ side, sheet, placement }} cupHex={tintOf(choices.cupColor).body} onPlace={place} />
          <p className={smallPrint}>
            <Trans>Drag to move. Use two fingers to scale and rotate.</Trans>
          </p>
        </div>
        <div>
          <Slider
            label={t`Size`}
            reading={`${Math.round(size.widthMm)} × ${millimetres(size.heightMm)}`}
            min={SMALLEST_SCALE}
            max={1}
            step={0.01}
            value={scale}
            onChange={(scale) => place({ scale })}
          />
          {/* The wanted size is kept, so a design that shrinks to clear a corner grows back. */}
          <Slider
            label={t`Rotation`}
            reading={`${Math.round(rotation)}°`}
            min={-180}
            max={180}
            step={5}
            value={rotation}
            onChange={(rotation) => onPlace({ ...wanted, rotation })}
          />
          <Slider
            label={t`Left to right`}
            reading={millimetres((x * side.widthMm) / 2)}
            min={-1}
            max={1}
            step={0.02}
            value={x}
            onChange={(x) => place({ x })}
          />
          <Slider
            label={t`Top to bottom`}
            reading={millimetres((y * side.heightMm) / 2)}
            min={-1}
            max={1}
            step={0.02}
            value={y}
            onChange={(y) => place({ y })}
          />
        </div>
      </div>
      <div className={row({ gap: 3, spread: true })}>
        <Checkbox checked={sides === 'both'} onChange={(isBoth) => place({ sides: isBoth ? 'both' : 'one' })}>
          <Trans>Print on both sides</Trans>
        </Checkbox>
        <Checkbox checked={invert} onChange={(invert) => place({ invert })}>
          <Trans>Invert</Trans>
        </Checkbox>
        <Button size="sm" onClick={() => place({ ...CENTRED, sides, invert })}>
          <Trans>Centre</Trans>
        </Button>
      </div>
    </div>
  )
}
