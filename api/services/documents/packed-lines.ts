import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { boxesOf, type Goods } from '#domain/billing/goods.ts'
import { unprintable } from '#domain/billing/printable.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { OrderRow } from '#domain/order/row-schemas.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { ApiError } from '../../errors.ts'
import { refuseErased } from '../orders/corrections.ts'
import { recipientOf } from './wording.ts'

/** A row or a charge. The sheet, the delivery note and the labels all number the lines and their boxes by these. */
export interface PackedLine {
  number: number
  description: string
  boxes: number
  firstBox: number
  row?: OrderRow
}

/** A design whose name cannot be printed whole is told by its number, as on its film. */
export function artworkOf(row: OrderRow, i18n: I18n): string | undefined {
  const { designId, designName: name = '' } = row
  const isSpoilt = designId && unprintable([name]).length > 0
  return isSpoilt ? i18n._(msg`Design ${designId}: ${name}`) : describeLine(row, row.product, i18n).cup?.artwork
}

export function packedLinesOf({ items, charges }: Pick<Goods, 'items' | 'charges'>, i18n: I18n): PackedLine[] {
  const rows = items.map((row) => {
    const { description, units } = describeLine(row, row.product, i18n)
    return {
      row,
      description: [`${description} · ${units}`, artworkOf(row, i18n)].filter(Boolean).join('\n'),
      boxes: row.quantity,
    }
  })
  const lines = [...rows, ...charges.map(({ description, boxes }) => ({ description, boxes }))]
  return lines.map((line, index) => ({ ...line, number: index + 1, firstBox: boxesOf(lines.slice(0, index)) + 1 }))
}

/** The lines that go to the buyer in boxes. Refuses an order that has none, or no address that can be printed. */
export function shippedLinesOf(order: StoredOrder, i18n: I18n): PackedLine[] {
  refuseErased(order)
  const lines = packedLinesOf(order, i18n).filter(({ boxes }) => boxes > 0)
  if (lines.length === 0) throw new ApiError(409, 'no_boxes', 'No line of this order has boxes.')
  const spoilt = unprintable(recipientOf(order, i18n)).join(', ')
  if (spoilt) throw new ApiError(409, 'unprintable_address', `The fonts lack letters of: ${spoilt}`)
  return lines
}
