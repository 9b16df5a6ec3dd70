import type { Point } from '#domain/design/outlines.ts'
import type { ElementBox } from '#domain/design/placing.ts'

const SNAP_DEGREES = 5

function poseOf([first = [0, 0], second = first]: Point[]): { x: number; y: number; spread: number; degrees: number } {
  const [dx, dy] = [second[0] - first[0], second[1] - first[1]]
  return {
    x: first[0] + dx / 2,
    y: first[1] + dy / 2,
    spread: Math.hypot(dx, dy),
    degrees: (Math.atan2(dy, dx) * 180) / Math.PI,
  }
}

export function resized(box: ElementBox, factor: number): ElementBox {
  return { ...box, widthMm: box.widthMm * factor, heightMm: box.heightMm * factor }
}

/** One finger moves an element; two also size and turn it. Points are in the area's millimetres. */
export function followFingers(start: ElementBox, from: Point[], to: Point[]): ElementBox {
  const [before, now] = [poseOf(from), poseOf(to)]
  return {
    ...resized(start, before.spread > 0 && now.spread > 0 ? now.spread / before.spread : 1),
    xMm: start.xMm + now.x - before.x,
    yMm: start.yMm + now.y - before.y,
    rotation: start.rotation + now.degrees - before.degrees,
  }
}

/** The corner handle sizes and turns an element about its centre, as two opposite fingers would. */
export function followHandle(start: ElementBox, from: Point, to: Point): ElementBox {
  const withOpposite = ([x, y]: Point): Point[] => [
    [2 * start.xMm - x, 2 * start.yMm - y],
    [x, y],
  ]
  return followFingers(start, withOpposite(from), withOpposite(to))
}

/** Pulls an element onto a centre line within `reachMm` of it, and onto a quarter turn. */
export function snapped(box: ElementBox, reachMm: number): ElementBox {
  const pull = (value: number, to: number, reach: number): number => (Math.abs(value - to) <= reach ? to : value)
  return {
    ...box,
    xMm: pull(box.xMm, 0, reachMm),
    yMm: pull(box.yMm, 0, reachMm),
    rotation: pull(box.rotation, 90 * Math.round(box.rotation / 90), SNAP_DEGREES),
  }
}

/** What a key does to an element, in larger steps with Shift. Undefined for a key that does nothing. */
export function followKey(box: ElementBox, key: string, isLarge: boolean): ElementBox | undefined {
  const step = isLarge ? 5 : 1
  const moves: Record<string, Partial<ElementBox>> = {
    ArrowLeft: { xMm: box.xMm - step },
    ArrowRight: { xMm: box.xMm + step },
    ArrowUp: { yMm: box.yMm - step },
    ArrowDown: { yMm: box.yMm + step },
    '+': resized(box, 1.05),
    '=': resized(box, 1.05),
    '-': resized(box, 1 / 1.05),
    r: { rotation: box.rotation + (isLarge ? -5 : 5) },
    c: { xMm: 0, yMm: 0 },
  }
  const move = moves[key.length === 1 ? key.toLowerCase() : key]
  return move && { ...box, ...move }
}
