import * as v from 'valibot'
import { line, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'

/** Names an original file. Its bytes travel apart from the order. */
export const artworkFileSchema = v.object({
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  name: line(1),
  size: wholeNumber(1, LIMITS.artworkBytes),
  /** The real media type, read from the bytes. */
  type: line(1),
})
export type ArtworkFile = v.InferOutput<typeof artworkFileSchema>

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least, 'out_of_range'), v.maxValue(most, 'out_of_range'))

export const SMALLEST_SCALE = 0.05

/** Where a design sits on one side's print area. */
const placementSchema = v.object({
  /** The design's centre: -1 is the area's left or top edge, 1 its right or bottom edge. */
  x: between(-1, 1),
  y: between(-1, 1),
  /** 1 is the largest upright size that fits the area. */
  scale: between(SMALLEST_SCALE, 1),
  /** Degrees, clockwise. */
  rotation: between(-180, 180),
  sides: v.picklist(['one', 'both']),
  invert: v.boolean(),
})
export type Placement = v.InferOutput<typeof placementSchema>

/** A line's design: a file or a line of text. A file that has no preview has no placement. */
export const artworkSchema = v.pipe(
  v.object({
    file: v.optional(artworkFileSchema),
    text: v.optional(line(1)),
    placement: v.optional(placementSchema),
  }),
  v.check(({ file, text }) => file !== undefined || text !== undefined, 'required'),
)
export type Artwork = v.InferOutput<typeof artworkSchema>
