import * as v from 'valibot'
import { CUP_COLORS, HOLDERS, NOT_APPLICABLE } from '../catalog/cup-options.ts'
import type { Artwork } from '../design/artwork.ts'
import type { Design } from '../design/design.ts'
import { flag, moment, text, whole } from '../plain.ts'
import { namedFileSchema } from './paperwork.ts'

const storedArtworkSchema = v.object({
  file: v.optional(namedFileSchema),
  text: v.optional(text),
  placement: v.optional(
    v.object({
      ...v.entriesFromList(['x', 'y', 'scale', 'rotation'], v.number()),
      sides: v.picklist(['one', 'both']),
      invert: flag,
    }),
  ),
}) satisfies v.GenericSchema<Artwork>

const plainEntries = {
  kind: v.literal('plain'),
  productId: whole,
  /** Boxes. */
  quantity: whole,
}

const cupEntries = {
  ...plainEntries,
  kind: v.literal('cup'),
  cupColor: v.picklist(CUP_COLORS),
  inkColor: text,
  holder: v.picklist(HOLDERS),
  /** The line's holders in all. */
  holdersPerBox: whole,
  /** A place in the order's `designs`, from 1. It prints instead of any `artwork`. */
  designId: v.optional(whole),
  designName: v.optional(text),
  /** The volume at which the buyer asks for a fill line. */
  fillLineMl: v.optional(whole),
  artwork: v.optional(storedArtworkSchema),
}

type Output<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>

/** In a cart it holds its `design`, and in an order it names it. */
export type CupLine = Output<typeof cupEntries> & { design?: Design }
export type PlainLine = Output<typeof plainEntries>
/** So many boxes of a printed cup, or of a product that is sold as it comes. */
export type Line = CupLine | PlainLine

const saleEntries = {
  product: v.object({ name: text, model: text, unitsPerBox: whole, volumeMl: v.optional(whole) }),
  totalCents: whole,
  /** What the pro-forma will add for a product that counts nothing in the cart. */
  listCents: v.optional(whole),
}

/** What the catalog said of a line when it was priced. An order is shown from this, whatever has changed since. */
export type Sale = Output<typeof saleEntries>

const orderedEntries = {
  /** Unique within its order. Whatever refers to the line names it as `lineId`. */
  id: text,
  ...saleEntries,
  /** The owner set its price. It may then hold more boxes and holders than a cart's line. */
  hasOwnPrice: v.optional(flag),
}
const orderedCupSchema = v.object({
  ...orderedEntries,
  ...cupEntries,
  /** When the owner added it, or last changed its model, colours or fill line. No earlier approval holds for it. */
  restyledAt: v.optional(moment),
})

export const orderLineSchema = v.variant('kind', [orderedCupSchema, v.object({ ...orderedEntries, ...plainEntries })])
export type OrderLine = v.InferOutput<typeof orderLineSchema>

/** An order's line in an answer, where a plain product still has the fields that the first release gave it. */
export const wireOrderLineSchema = v.variant('kind', [
  orderedCupSchema,
  v.object({
    ...orderedEntries,
    ...plainEntries,
    ...v.entriesFromList(['cupColor', 'inkColor', 'holder'], v.literal(NOT_APPLICABLE)),
    holdersPerBox: v.literal(0),
    artwork: v.optional(storedArtworkSchema),
  }),
])
export type WireOrderLine = v.InferOutput<typeof wireOrderLineSchema>
