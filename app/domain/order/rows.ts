import type { CartLine } from './cart-line.ts'
import type { CupLine, Line, Sale } from './line.ts'

/** A line in any of its forms: a cart's, a request's, an order's or an answer's, priced or not. */
type AnyLine = Pick<Line, 'productId' | 'quantity'> &
  Partial<Omit<CartLine, 'artwork'> & Pick<CupLine, 'designId'> & Omit<Sale, 'product'>> & { artwork?: object }

/** Lines that are made alike. It reads as its first line, with the boxes, holders and prices of all added up. */
export type Row<Each> = Each & { lines: [Each, ...Each[]] }

const ADDED_UP = ['quantity', 'holdersPerBox', 'totalCents', 'listCents'] as const

export function cupLinesOf<Each extends Line>(lines: Each[]): (Each & CupLine)[] {
  return lines.filter((line): line is Each & CupLine => line.kind === 'cup')
}

function withSortedFields(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** The lines of a row share one design, which is then written out once. */
const writtenPrints = new WeakMap<object, string>()

function printKeyOf({ designId, design, artwork }: AnyLine): string {
  const print = design ?? (designId ? undefined : artwork)
  if (!print) return ''
  const written = writtenPrints.get(print) ?? JSON.stringify(print, withSortedFields)
  writtenPrints.set(print, written)
  return written
}

const cupKeyOf = (line: AnyLine): string =>
  [line.productId, line.cupColor, line.inkColor, line.fillLineMl, line.designId, printKeyOf(line)].join('|')

const CUP_FIELDS = ['productId', 'cupColor', 'inkColor', 'fillLineMl', 'designId', 'design', 'artwork'] as const

/** True only where the keys are equal, and far cheaper to tell. */
const isSameCup = (one: AnyLine, other: AnyLine): boolean => CUP_FIELDS.every((field) => one[field] === other[field])

/** The rows that differ only in their holders. */
interface CupRows<Each> {
  line: Each
  last: Each[] | undefined
  byHolder: Map<unknown, Each[]>
}

/** Equal for lines with the same product, colours, holder type, design and fill line. */
export const rowKeyOf = (line: AnyLine): string => `${line.holder}|${cupKeyOf(line)}`

export function rowOf<Each extends AnyLine>(lines: [Each, ...Each[]]): Row<Each> {
  const sums = ADDED_UP.filter((field) => lines[0][field] !== undefined).map((field) => [
    field,
    lines.reduce((sum, line) => sum + (line[field] ?? 0), 0),
  ])
  return { ...lines[0], ...Object.fromEntries(sums), lines }
}

/**
 * In the order of each row's first line. A row's holders may run out before its lines do,
 * so a line without holders continues the last row of the same cup.
 */
export function rowsOf<Each extends AnyLine>(lines: Each[]): Row<Each>[] {
  const rows: [Each, ...Each[]][] = []
  const cups = new Map<string, CupRows<Each>>()
  let cup: CupRows<Each> | undefined
  for (const line of lines) {
    if (!cup || !isSameCup(line, cup.line)) {
      const key = cupKeyOf(line)
      cup = cups.get(key) ?? { line, last: undefined, byHolder: new Map() }
      cups.set(key, cup)
    }
    cup.last = line.holder === 'none' ? cup.last : cup.byHolder.get(line.holder)
    if (cup.last) cup.last.push(line)
    else {
      const row: [Each] = [line]
      rows.push(row)
      cup.byHolder.set(line.holder, row)
      cup.last = row
    }
  }
  return rows.map(rowOf)
}
