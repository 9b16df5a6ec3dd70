import type { CupLine, Line } from './line.ts'

/** Lines that are made alike. It reads as one line, with their boxes and holders added up. */
export type Row<Each extends Line> = Line & { lines: [Each, ...Each[]] }

export function cupLinesOf<Each extends Line>(lines: Each[]): (Each & CupLine)[] {
  return lines.filter((line): line is Each & CupLine => line.kind === 'cup')
}

function withSortedFields(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Equal for the lines of one row: the same product, colours, holder type, design and fill line. */
export function rowKeyOf(line: Line): string {
  const choices =
    line.kind === 'cup'
      ? [line.cupColor, line.inkColor, line.holder, line.designId ?? line.design ?? line.artwork, line.fillLineMl]
      : []
  return JSON.stringify([line.productId, ...choices], withSortedFields)
}

function rowOf<Each extends Line>(lines: [Each, ...Each[]]): Row<Each> {
  const [first]: [Line, ...Line[]] = lines
  const quantity = lines.reduce((sum, line) => sum + line.quantity, 0)
  if (first.kind === 'plain') return { kind: 'plain', productId: first.productId, quantity, lines }
  const { kind, productId, cupColor, inkColor, holder, artwork, design, designId, designName, fillLineMl } = first
  const print = { artwork, design, designId, designName, fillLineMl }
  const holdersPerBox = cupLinesOf(lines).reduce((sum, line) => sum + line.holdersPerBox, 0)
  return { kind, productId, quantity, cupColor, inkColor, holder, holdersPerBox, ...print, lines }
}

/** In the order of each row's first line. */
export function rowsOf<Each extends Line>(lines: Each[]): Row<Each>[] {
  const groups = new Map<string, [Each, ...Each[]]>()
  for (const line of lines) {
    const key = rowKeyOf(line)
    const group = groups.get(key)
    if (group) group.push(line)
    else groups.set(key, [line])
  }
  return [...groups.values()].map(rowOf)
}
