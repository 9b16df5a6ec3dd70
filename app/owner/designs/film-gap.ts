import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { DesignedLine } from '#domain/order/design-groups.ts'

/** Why a line has no film, if it has none. `awaited` are the hashes of the files that are still on their way. */
export function filmGapOf({ design, artwork }: DesignedLine, awaited: string[]): MessageDescriptor | undefined {
  if (!design) {
    return artwork
      ? msg`This artwork has no outlines to print from. Convert it to a design, if possible before the mock-up.`
      : msg`There is no design to print from.`
  }
  if (design.elements.some(({ outlines }) => !outlines)) {
    return msg`A file is only attached. Edit the design, and replace that file with a PDF, SVG or PNG copy.`
  }
  const isAwaited = design.elements.some(({ outlines }) => outlines && awaited.includes(outlines.sha256))
  return isAwaited ? msg`The design has not arrived from the buyer's device yet.` : undefined
}
