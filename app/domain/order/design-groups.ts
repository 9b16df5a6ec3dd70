import type { Artwork } from '../design/artwork.ts'
import type { Design } from '../design/design.ts'
import type { CupLine, OrderLine } from './line.ts'
import { designWithId } from './order-designs.ts'
import type { Mockup } from './paperwork.ts'
import { cupLinesOf, type Row, rowsOf } from './rows.ts'

/** An order's row of cups with its design, and its place among all the order's rows, from 1. */
export type DesignedLine = Row<OrderLine> & CupLine & { number: number }

export function designedLinesOf(lines: OrderLine[], designs: Design[] | undefined): DesignedLine[] {
  const numbered = rowsOf(lines).map((row, index) => ({ ...row, number: index + 1 }))
  return cupLinesOf(numbered).map((row) => ({ ...row, design: designWithId(designs, row.designId) }))
}

/** The stored lines of these rows, by which a request names them. */
export const lineIdsOf = (rows: DesignedLine[]): string[] => rows.flatMap(({ lines }) => lines.map(({ id }) => id))

/** The rows that hold any of these lines. */
export const linesWithIds = (rows: DesignedLine[], ids: string[]): DesignedLine[] =>
  rows.filter(({ lines }) => lines.some(({ id }) => ids.includes(id)))

export interface LineGroup {
  key: string
  lines: [DesignedLine, ...DesignedLine[]]
}

function grouped(lines: DesignedLine[], sharedBy: (line: DesignedLine) => unknown[]): LineGroup[] {
  const groups = new Map<string, LineGroup>()
  for (const line of lines) {
    const key = JSON.stringify(sharedBy(line))
    const group = groups.get(key)
    if (group) group.lines.push(line)
    else groups.set(key, { key, lines: [line] })
  }
  return [...groups.values()]
}

const printedOn = ({ designId, artwork }: DesignedLine): number | Artwork | undefined => designId ?? artwork

/** The lines without any design are one group too. */
export const groupByDesign = (lines: DesignedLine[]): LineGroup[] => grouped(lines, (line) => [printedOn(line)])

/** One picture shows all the lines of a group: they have the same design, model and colours. */
export const groupByLook = (lines: DesignedLine[]): LineGroup[] =>
  grouped(lines, (line) => [printedOn(line), line.productId, line.cupColor, line.inkColor])

/** The lines for which an approval of this mock-up would not count. */
export function gapsOf(
  { covers = [], leftOutLineIds = [], sentAt }: Pick<Mockup, 'covers' | 'leftOutLineIds' | 'sentAt'>,
  lines: DesignedLine[],
): { leftOut: DesignedLine[]; changed: DesignedLine[] } {
  return {
    leftOut: linesWithIds(lines, leftOutLineIds),
    changed: lines.filter(({ lines: own, designId }) =>
      cupLinesOf(own).some(
        ({ id, restyledAt = '' }) =>
          restyledAt > sentAt || covers.some((one) => one.lineId === id && one.designId !== designId),
      ),
    ),
  }
}
