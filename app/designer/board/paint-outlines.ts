import { pathThrough } from '#cup/print/paint-band.ts'
import { type Outlines, ringsAt } from '#domain/design/outlines.ts'
import type { ElementBox } from '#domain/design/placing.ts'

/** The width at which a path is made, to be scaled from. */
const PATH_WIDTH = 100

const paths = { plain: new WeakMap<Outlines, Path2D>(), inverted: new WeakMap<Outlines, Path2D>() }

/** Fills an element in its box. Its path is made once, so that a drag costs no more than the filling. */
export function paintOutlines(
  pen: CanvasRenderingContext2D,
  outlines: Outlines,
  invert: boolean,
  box: ElementBox,
): void {
  const made = paths[invert ? 'inverted' : 'plain']
  const path = made.get(outlines) ?? pathThrough(ringsAt(outlines, PATH_WIDTH, invert))
  made.set(outlines, path)
  pen.save()
  pen.translate(box.xMm, box.yMm)
  pen.rotate((box.rotation * Math.PI) / 180)
  pen.scale(box.widthMm / PATH_WIDTH, box.widthMm / PATH_WIDTH)
  pen.fill(path, 'evenodd')
  pen.restore()
}
