import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { SMALLEST_ELEMENT } from '#domain/design/design.ts'
import { aspectOf } from '#domain/design/outlines.ts'
import { areaOf, type ElementBox } from '#domain/design/placing.ts'
import { Button } from '#ui/button.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row } from '#ui/layout.ts'
import { Slider } from '#ui/slider.tsx'
import { resized } from '../board/gesture.ts'
import type { Editor } from '../use-editor.ts'
import type { ShownPiece } from '../use-pieces.ts'

const millimetres = (value: number): string => `${Math.round(value) || 0} mm`

export function FineTuning({ editor, piece }: { editor: Editor; piece: ShownPiece }): ReactNode {
  const { t } = useLingui()
  const { box, element, outlines } = piece
  const area = areaOf(editor.cup, element.placement.side)
  const largestMm = Math.min(area.widthMm, area.heightMm * aspectOf(outlines))
  const place = (control: string, change: Partial<ElementBox>): void =>
    editor.place(piece, { ...box, ...change }, `${control} ${editor.selection.key}`)
  const axes = [
    { axis: 'xMm', label: t`Left to right`, reach: Math.floor(area.widthMm / 2) },
    { axis: 'yMm', label: t`Top to bottom`, reach: Math.floor(area.heightMm / 2) },
  ] as const
  return (
    <Disclosure summary={t`Fine-tune`}>
      <Slider
        label={t`Size`}
        reading={`${Math.round(box.widthMm)} × ${millimetres(box.heightMm)}`}
        min={SMALLEST_ELEMENT}
        max={1}
        step={0.01}
        value={box.widthMm / largestMm}
        onChange={(scale) => place('size', resized(box, (scale * largestMm) / box.widthMm))}
      />
      <Slider
        label={t`Rotation`}
        reading={`${Math.round(box.rotation)}°`}
        min={-180}
        max={180}
        step={5}
        value={box.rotation}
        onChange={(rotation) => place('rotation', { rotation })}
      />
      {axes.map(({ axis, label, reach }) => (
        <Slider
          key={axis}
          label={label}
          reading={millimetres(box[axis])}
          min={-reach}
          max={reach}
          step={0.5}
          value={box[axis]}
          onChange={(mm) => place(axis, { [axis]: mm })}
        />
      ))}
      <div className={row({ gap: 3, spread: true })}>
        <Checkbox checked={element.invert} onChange={(invert) => editor.invert(piece, invert)}>
          <Trans>Invert</Trans>
        </Checkbox>
        <Button size="sm" onClick={() => place('centre', { xMm: 0, yMm: 0 })}>
          <Trans>Centre</Trans>
        </Button>
      </div>
    </Disclosure>
  )
}
