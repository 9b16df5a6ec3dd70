import type { Placement } from '#domain/design/artwork.ts'
import { wrapDegrees } from '#domain/design/placement.ts'

export interface Point {
  x: number
  y: number
}

function poseOf([first = { x: 0, y: 0 }, second = first]: Point[]): Point & { spread: number; degrees: number } {
  const [dx, dy] = [second.x - first.x, second.y - first.y]
  return {
    x: first.x + dx / 2,
    y: first.y + dy / 2,
    spread: Math.hypot(dx, dy),
    degrees: (Math.atan2(dy, dx) * 180) / Math.PI,
  }
}

/** One finger moves a design; two also scale and rotate it. `area` is the print area's size on the screen. */
export function followFingers(
  start: Placement,
  from: Point[],
  to: Point[],
  area: { width: number; height: number },
): Placement {
  const [before, now] = [poseOf(from), poseOf(to)]
  return {
    ...start,
    x: start.x + (2 * (now.x - before.x)) / area.width,
    y: start.y + (2 * (now.y - before.y)) / area.height,
    scale: before.spread > 0 ? (start.scale * now.spread) / before.spread : start.scale,
    rotation: wrapDegrees(start.rotation + now.degrees - before.degrees),
  }
}
