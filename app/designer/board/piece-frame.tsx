import { useLingui } from '@lingui/react/macro'
import { MoveDiagonal2 } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import type { Point } from '#domain/design/outlines.ts'
import type { Area } from '#domain/design/placing.ts'
import { css } from '#styled/css'
import { nameOf } from '../kinds.ts'
import type { Editor } from '../use-editor.ts'
import type { ShownPiece } from '../use-pieces.ts'
import { followKey } from './gesture.ts'

// Lines are dark with a light edge, so that they show on any plastic and any ink.
const frame = css({
  position: 'absolute',
  cursor: 'move',
  touchAction: 'none',
  _before: { content: '""', position: 'absolute', inset: 'min(0px, 50% - 22px)' },
  '&[aria-pressed=true]': { boxShadow: '0 0 0 1px #fff, 0 0 0 2.5px #0d7a52, 0 0 0 3.5px #fff' },
  _focusVisible: { outlineOffset: '5px' },
})

const handle = css({
  position: 'absolute',
  top: 'calc(100% - 8px)',
  left: 'calc(100% - 8px)',
  display: 'grid',
  placeItems: 'center',
  width: '7',
  height: '7',
  background: '#fff',
  color: '#0d7a52',
  border: '2px solid currentColor',
  borderRadius: 'full',
  cursor: 'nwse-resize',
  _before: { content: '""', position: 'absolute', inset: '-4px -16px -16px -4px' },
})

const ring = css({
  position: 'absolute',
  width: '4',
  height: '4',
  margin: '-2',
  border: '2px solid #e0148c',
  borderRadius: 'full',
  boxShadow: '0 0 0 1px #fff, inset 0 0 0 1px #fff',
  pointerEvents: 'none',
  animation: 'fade 200ms',
})

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`

interface Props {
  editor: Editor
  piece: ShownPiece
  area: Area
  /** Places that a check points at, from the element's centre. */
  places: Point[]
  keysId: string
  onRemoved(): void
}

/** What is held, or focused, to move an element. */
export function PieceFrame({ editor, piece, area, places, keysId, onRemoved }: Props): ReactNode {
  const { i18n } = useLingui()
  const { box, index } = piece
  const isSelected = editor.selected?.index === index

  function pressKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const moved = followKey(box, event.key, event.shiftKey)
    if (moved) {
      editor.select(piece)
      editor.place(piece, moved, `${event.key} ${index}`)
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      editor.remove(piece)
      onRemoved()
    } else return
    event.preventDefault()
  }

  return (
    <button
      type="button"
      data-piece={index}
      aria-label={nameOf(piece.element.content, i18n)}
      aria-describedby={keysId}
      aria-pressed={isSelected}
      onClick={() => editor.select(piece)}
      onKeyDown={pressKey}
      className={frame}
      style={{
        left: percent(box.xMm + (area.widthMm - box.widthMm) / 2, area.widthMm),
        top: percent(box.yMm + (area.heightMm - box.heightMm) / 2, area.heightMm),
        width: percent(box.widthMm, area.widthMm),
        height: percent(box.heightMm, area.heightMm),
        rotate: `${box.rotation}deg`,
        // A small element can still be reached where it lies on a large one.
        zIndex: Math.round(1e5 / (1 + box.widthMm * box.heightMm)),
      }}
    >
      {places.map(([x, y]) => (
        <span
          key={`${x} ${y}`}
          data-place=""
          className={ring}
          style={{ left: percent(x + box.widthMm / 2, box.widthMm), top: percent(y + box.heightMm / 2, box.heightMm) }}
        />
      ))}
      {isSelected && (
        <span data-handle="" className={handle}>
          <MoveDiagonal2 size={14} strokeWidth={3} />
        </span>
      )}
    </button>
  )
}
