// Runs in the browser: the designer's own tracing and the turning cup's own painter, with no screen around them.
import { frameOf } from '#cup/cup-shape.ts'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import type { DesignFiles } from '#cup/print/design-files.ts'
import { bandOf } from '#cup/print/line-band.ts'
import { toneOfLine } from '#cup/print/line-tone.ts'
import { traceDesign } from '#cup/print/trace-design.ts'
import { PAINTERS, release } from '#cup/turning/painters.ts'
import { sha256Of } from '#data/sha256.ts'
import { type Design, filesOf } from '#domain/design/design.ts'
import { emblemFileOf, sampleDesignOf } from '#domain/design/samples.ts'
import type { Shot } from './shots.ts'

/** A traced design, with the text of each of its files by hash. */
export interface TracedSample {
  design: Design
  files: Record<string, string>
}

const kept = new Map<string, Blob>()
const files: DesignFiles = {
  load: async (sha256) => kept.get(sha256),
  async save(blob, name, type) {
    const sha256 = await sha256Of(await blob.arrayBuffer())
    kept.set(sha256, blob)
    return { sha256, size: blob.size, name, type }
  },
}

async function designOf(shot: Shot): Promise<Design> {
  const { markup, name, type } = emblemFileOf(shot.sample)
  const emblem = await files.save(new Blob([markup], { type }), name, type)
  return traceDesign(sampleDesignOf(shot.sample, emblem), toneOfLine(shot), files)
}

const studio = {
  async trace(shot: Shot): Promise<TracedSample> {
    const design = await designOf(shot)
    const named = Object.values(filesOf(design)).flat()
    const texts = named.map(async ({ sha256 }) => [sha256, await kept.get(sha256)?.text()])
    return { design, files: Object.fromEntries(await Promise.all(texts)) }
  },

  /** The cup's frame as the address of a PNG with no background. */
  async paint(shot: Shot, pixelsPerMm: number): Promise<string> {
    const { cup, drink, cupColor, inkColor } = shot
    const band = await bandOf(cup, { ...shot, design: await designOf(shot) }, files.load)
    const { width, height } = frameOf(cup)
    const size = { width: width * pixelsPerMm, height: height * pixelsPerMm }
    const canvas = Object.assign(document.createElement('canvas'), size)
    const paint = PAINTERS.webgl(canvas)
    if (!paint) throw new Error('This browser has no WebGL')
    paint({ cup, band, drink, tint: tintOf(cupColor), inkHex: inkHexOf(inkColor), turnDegrees: 0 }, pixelsPerMm)
    const picture = canvas.toDataURL()
    release(canvas)
    return picture
  },
}

declare global {
  interface Window {
    studio: typeof studio
  }
}
window.studio = studio
