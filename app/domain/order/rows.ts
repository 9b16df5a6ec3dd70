import { type CupColor, type Holder, NOT_APPLICABLE, type NotApplicable } from '../catalog/cup-options.ts'
import type { Design } from '../design/design.ts'

/** So many boxes of one product. Carts, requests, orders, pro-formas and films all hold rows, under the API's names. */
export interface Row {
  productId: number
  /** Boxes. */
  quantity: number
  cupColor: CupColor | NotApplicable
  inkColor: string
  holder: Holder | NotApplicable
  /** The whole row's holders. */
  holdersPerBox: number
  /** The volume at which the buyer asks for a fill line. */
  fillLineMl?: number | undefined
  /** A cart's row holds its design. */
  design?: Design | undefined
  /** A request's or an order's names it, by its place in their `designs`, from 1. */
  designId?: number | undefined
}

export type CupRow<Each = Row> = Each & { cupColor: CupColor; holder: Holder }

export const isCupRow = <Each extends Row>(row: Each): row is CupRow<Each> => row.cupColor !== NOT_APPLICABLE

export const cupRowsOf = <Each extends Row>(rows: Each[]): CupRow<Each>[] => rows.filter(isCupRow)

/** What was chosen, without whatever a cart or an order has added. */
export function choicesOf(row: Row): Row {
  const { productId, quantity, cupColor, inkColor, holder, holdersPerBox, fillLineMl, design } = row
  const print = { ...(design && { design }), ...(fillLineMl && { fillLineMl }) }
  return { productId, quantity, cupColor, inkColor, holder, holdersPerBox, ...print }
}

function withSortedFields(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Many rows share one design, which is then written out once. */
const writtenDesigns = new WeakMap<Design, string>()

function written(design: Design): string {
  const text = writtenDesigns.get(design) ?? JSON.stringify(design, withSortedFields)
  writtenDesigns.set(design, text)
  return text
}

/** Equal for rows of the same product, colours, fill line and design. */
export const cupKeyOf = ({ productId, cupColor, inkColor, fillLineMl, designId, design }: Row): string =>
  [productId, cupColor, inkColor, fillLineMl, designId, design && written(design)].join('|')

/** Like `cupKeyOf`, for one list of rows. It numbers the designs, which would make each key kilobytes long. */
export function shortCupKeys(): (row: Row) => string {
  const numbers = new Map<string, number>()
  return (row) => {
    const text = row.design ? written(row.design) : ''
    if (!numbers.has(text)) numbers.set(text, numbers.size)
    return `${cupKeyOf({ ...row, design: undefined })}${numbers.get(text)}`
  }
}

/** Rows of the same cup and holder type, in the order of the first of each. One without holders joins the last of its cup. */
export function equalRows<Each extends Row>(
  rows: Each[],
  keyOf: (row: Each) => string = shortCupKeys(),
): [Each, ...Each[]][] {
  const groups: [Each, ...Each[]][] = []
  const lastOf = new Map<string, [Each, ...Each[]]>()
  for (const row of rows) {
    const cup = keyOf(row)
    const found = lastOf.get(row.holder === 'none' ? cup : `${row.holder}|${cup}`)
    const group = found ?? [row]
    if (found) found.push(row)
    else groups.push(group)
    lastOf.set(cup, group).set(`${group[0].holder}|${cup}`, group)
  }
  return groups
}

/** The first of these rows, with the boxes and holders of them all. */
export function joined<Each extends Row>(rows: [Each, ...Each[]]): Each {
  const sumOf = (field: 'quantity' | 'holdersPerBox'): number => rows.reduce((sum, row) => sum + row[field], 0)
  return rows.length === 1
    ? rows[0]
    : { ...rows[0], quantity: sumOf('quantity'), holdersPerBox: sumOf('holdersPerBox') }
}

export const joinRows = <Each extends Row>(rows: Each[]): Each[] => equalRows(rows).map(joined)
