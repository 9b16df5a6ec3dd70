import type { Artwork } from '../design/artwork.ts'
import type { Design } from '../design/design.ts'
import type { CupLine, OrderLine } from './line.ts'
import { designWithId } from './order-designs.ts'
import type { Mockup } from './paperwork.ts'
import { cupLinesOf } from './rows.ts'

/** An order's cup line with its design, and its place among all the order's lines, from 1. */
export type DesignedLine = OrderLine & CupLine & { number: number }

export function designedLinesOf(lines: OrderLine[], designs: Design[] | undefined): DesignedLine[] {
  const numbered = lines.map((line, index) => ({ ...line, number: index + 1 }))
  return cupLinesOf(numbered).map((line) => ({ ...line, design: designWithId(designs, line.designId) }))
}

export const linesWithIds = (lines: DesignedLine[], ids: string[]): DesignedLine[] =>
  lines.filter(({ id }) => ids.includes(id))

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
    changed: lines.filter(
      ({ id, designId, restyledAt = '' }) =>
        restyledAt > sentAt || covers.some((one) => one.lineId === id && one.designId !== designId),
    ),
  }
}
