import { toneOfLine } from '#cup/print/line-tone.ts'
import { type DesignedLine, groupByDesign } from '#domain/order/design-groups.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { linesToMake } from './lines-to-make.ts'

/** After a change of colours, a picture or a QR code may have been traced for the opposite tone, and would print reversed. */
export function reversedLines(order: StoredOrder): DesignedLine[] {
  return linesToMake(order).filter((line) =>
    line.design?.elements.some(({ tone }) => tone && tone !== toneOfLine(line)),
  )
}

/** Traces such lines again. Where that fails, the order goes on warning of them. */
export async function retraceDesigns(order: StoredOrder): Promise<void> {
  const groups = groupByDesign(reversedLines(order))
  if (groups.length === 0) return
  try {
    const draft = (await import('./design-draft.ts')).startDraft(order.id)
    const assignments = []
    for (const { lines } of groups) {
      const { design } = lines[0]
      if (design) assignments.push(...(await draft.assign(design, lines)))
    }
    await draft.save(assignments, order.revision)
  } catch {
    // The order itself is saved, and must not be sent again.
  }
}
