import { type DOMAttributes, type PointerEvent, type RefObject, useRef, useState } from 'react'
import type { Point } from '#domain/design/outlines.ts'
import type { Area } from '#domain/design/placing.ts'
import type { Editor } from '../use-editor.ts'
import { isShown, type Piece } from '../use-pieces.ts'
import { followFingers, followHandle, snapped } from './gesture.ts'

const SNAP_PIXELS = 7
/** A finger that only taps still wobbles. */
const WOBBLE_PIXELS = 4

interface Grip {
  piece: Piece | undefined
  by: 'element' | 'handle' | 'background'
  from: Point[]
  /** Stands for the whole gesture, which is undone as one. */
  run: { hasMoved: boolean }
}

/** Fingers, pen and mouse on the board. Its pieces are marked `data-piece`, and the corner handle `data-handle`. */
export function useGesture(
  editor: Editor,
  area: Area,
  sheet: RefObject<HTMLElement | null>,
): { isMoving: boolean; handlers: DOMAttributes<HTMLElement> } {
  const fingers = useRef(new Map<number, Point>())
  const grip = useRef<Grip>(undefined)
  const [isMoving, setMoving] = useState(false)
  const mmPerPixel = (): number => area.widthMm / (sheet.current?.clientWidth || 1)

  function track({ pointerId, clientX, clientY }: PointerEvent): Point[] {
    const { x = 0, y = 0, width = 0, height = 0 } = sheet.current?.getBoundingClientRect() ?? {}
    const point: Point = [(clientX - x - width / 2) * mmPerPixel(), (clientY - y - height / 2) * mmPerPixel()]
    return [...fingers.current.set(pointerId, point).values()]
  }

  /** The gesture goes on from here whenever another finger lands or lifts. */
  function regrip(held: Grip): void {
    grip.current = { ...held, piece: editor.pieces[held.piece?.index ?? -1], from: [...fingers.current.values()] }
  }

  function press(event: PointerEvent<HTMLElement>): void {
    const target = event.target as HTMLElement
    if (event.button !== 0 || target.closest('label')) return
    if (event.isPrimary) fingers.current.clear()
    target.setPointerCapture(event.pointerId)
    const from = track(event)
    if (from.length > 1 && grip.current) regrip(grip.current)
    else takeHold(target, from)
  }

  function takeHold(target: HTMLElement, from: Point[]): void {
    const piece = editor.pieces[Number(target.closest<HTMLElement>('[data-piece]')?.dataset.piece)]
    if (piece) editor.select(piece)
    const by = target.closest('[data-handle]') ? 'handle' : piece ? 'element' : 'background'
    grip.current = { piece: piece ?? editor.selected, by, from, run: { hasMoved: false } }
  }

  function move(event: PointerEvent): void {
    if (!grip.current || !fingers.current.has(event.pointerId)) return
    const { piece, by, from, run } = grip.current
    const to = track(event)
    const travels = to.map(([x, y], index) => Math.hypot(x - (from[index]?.[0] ?? x), y - (from[index]?.[1] ?? y)))
    run.hasMoved ||= Math.max(...travels) > WOBBLE_PIXELS * mmPerPixel()
    // Two fingers seldom both fit on an element, so they may be anywhere.
    if (!run.hasMoved || !piece || !isShown(piece) || (by === 'background' && to.length < 2)) return
    const isTurning = by === 'handle' && to.length === 1
    const box =
      isTurning && from[0] && to[0] ? followHandle(piece.box, from[0], to[0]) : followFingers(piece.box, from, to)
    const fitted = snapped(box, isTurning ? 0 : SNAP_PIXELS * mmPerPixel())
    editor.place(piece, isTurning || to.length > 1 ? fitted : { ...fitted, rotation: box.rotation }, run)
    setMoving(true)
  }

  function lift({ pointerId }: PointerEvent): void {
    if (!grip.current || !fingers.current.delete(pointerId)) return
    if (fingers.current.size > 0) regrip(grip.current)
    else letGo(grip.current)
  }

  function letGo({ by, run }: Grip): void {
    if (by === 'background' && !run.hasMoved) editor.select(undefined)
    grip.current = undefined
    setMoving(false)
  }

  return { isMoving, handlers: { onPointerDown: press, onPointerMove: move, onPointerUp: lift, onPointerCancel: lift } }
}
