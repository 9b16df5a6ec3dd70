import * as v from 'valibot'
import { uuid, wholeNumber } from '#domain/fields.ts'
import type { RescueReport } from '#domain/inbox.ts'
import { orderRequestSchema } from '#domain/order.ts'
import { ApiError } from '../errors.ts'
import { validate } from '../validate.ts'
import type { Orders } from './orders.ts'

export const RESCUE_FILE_BYTES = 5 * 1024 * 1024

export const rescueFileSchema = v.object({
  format: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  orders: v.optional(v.unknown()),
})
const entrySchema = v.object({ key: uuid, body: orderRequestSchema })

async function importEntry(orders: Orders, entry: unknown): Promise<RescueReport['orders'][number]> {
  try {
    const { key, body } = validate(entrySchema, entry)
    const { receipt, isNew } = await orders.place(key, body)
    return { outcome: isNew ? 'imported' : 'known', id: receipt.id }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    return { outcome: 'refused', code: error.code, fields: error.fields }
  }
}

/** Takes the orders of a tablet that never got a signal. They keep their keys, so its own replay adds nothing. */
export async function importRescueFile(orders: Orders, content: unknown): Promise<RescueReport> {
  const file = v.safeParse(rescueFileSchema, content)
  if (file.success && file.output.format > 1) {
    throw new ApiError(422, 'newer_format', 'This rescue file comes from a newer version of Bullcup.')
  }
  if (!file.success || !Array.isArray(file.output.orders)) {
    throw new ApiError(422, 'not_a_rescue_file', 'This is not a rescue file: it needs "format": 1 and "orders".')
  }
  const report: RescueReport = { orders: [] }
  for (const entry of file.output.orders) report.orders.push(await importEntry(orders, entry))
  return report
}
