import type { DesignElement, Tone } from '#domain/design/design.ts'
import { inkHexOf, tintOf } from '../cup-tints.ts'
import { toneOf } from '../outlines/tone.ts'

export function toneOfLine(line: { cupColor?: string | undefined; inkColor?: string | undefined }): Tone {
  return toneOf(inkHexOf(line.inkColor), tintOf(line.cupColor).body)
}

export function needsTracing(element: DesignElement, tone: Tone): boolean {
  return !element.outlines || (element.tone ?? tone) !== tone
}
