import { msg } from '@lingui/core/macro'
import type { DesignFiles } from '#cup/print/design-files.ts'
import { needsTracing, toneOfLine } from '#cup/print/line-tone.ts'
import { readArtworkFile, saveArtworkFile } from '#data/artwork-files.ts'
import type { Design } from '#domain/design/design.ts'

export const DEVICE_FILES: DesignFiles = { load: readArtworkFile, save: saveArtworkFile }

export const UNTRACEABLE = msg`If a part of the design cannot be printed, the designer shows which. Change or remove it.`

/** The design as it prints in a line's colours. Rejects where a part of it cannot be traced. */
export async function tracedFor(line: Parameters<typeof toneOfLine>[0], design: Design): Promise<Design> {
  const tone = toneOfLine(line)
  if (!design.elements.some((element) => needsTracing(element, tone))) return design
  const { traceDesign } = await import('#cup/print/trace-design.ts')
  return traceDesign(design, tone, DEVICE_FILES)
}
