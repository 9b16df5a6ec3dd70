import type { Tone } from '#domain/design/design.ts'
import type { Patches } from './borders.ts'
import { type Colour, distance, lightnessOf } from './colour.ts'
import { OUTSIDE } from './separate.ts'

/** How well an edge of the logo survives each way of printing its two sides. */
const WORTH = { kept: 1, negative: -0.1, gap: 0.45, line: 0.3, silhouette: 0.7, lostSilhouette: 0.35, cutFade: -0.5 }
const FULL_CONTRAST = 110
const SAME_LIGHTNESS = 25

/** Which colours to print: of all the ways, the one that keeps most of the logo's edges, and the right way round. */
export function guessInks(
  colours: Colour[],
  { regions, borders }: Patches,
  tone: Tone,
  hasBackground: boolean,
): boolean[] {
  if (colours.length <= (hasBackground ? 2 : 1)) return colours.map((_, index) => index === colours.length - 1)
  const lengths = new Map<string, { a: number; b: number; isSharp: boolean; length: number }>()
  for (const { regions: pair, pixels, isSharp } of borders) {
    const [a = 0, b = 0] = pair.map((region) => regions.kinds[region] ?? 0).sort()
    const key = `${a} ${b} ${isSharp}`
    lengths.set(key, { a, b, isSharp, length: (lengths.get(key)?.length ?? 0) + pixels[0].length })
  }

  const totalOf = (isOuter: boolean): number =>
    [...lengths.values()].reduce((sum, { b, length }) => sum + ((b === OUTSIDE) === isOuter ? length : 0), 0)
  // A long rim must not outvote the small mark inside it.
  const rimWeight = Math.min(1, (1.5 * totalOf(false) + 1) / (totalOf(true) + 1))

  function worthOf(inks: boolean[], a: number, b: number, isSharp: boolean): number {
    if (b === OUTSIDE) return rimWeight * (inks[a] ? WORTH.silhouette : WORTH.lostSilhouette)
    if (!isSharp) return inks[a] === inks[b] ? 0 : WORTH.cutFade
    const [printed = 0, open = 0] = inks[a] ? [colours[a], colours[b]] : [colours[b], colours[a]]
    const weight = Math.min(1, distance(printed, open) / FULL_CONTRAST)
    const lead = (lightnessOf(open) - lightnessOf(printed)) * (tone === 'dark' ? 1 : -1)
    // A fine line is a poor likeness of an edge between dark and light.
    const lostContrast = Math.max(0, Math.abs(lead) - FULL_CONTRAST) / 255
    if (inks[a] === inks[b]) return weight * ((inks[a] ? WORTH.gap : WORTH.line) - lostContrast)
    const rightness = Math.min(1, Math.max(0, 0.5 + lead / (2 * SAME_LIGHTNESS)))
    return weight * (WORTH.negative + rightness * (WORTH.kept - WORTH.negative))
  }

  let best = { inks: colours.map(() => true), worth: -Infinity }
  for (let bits = 2 ** colours.length - 1; bits > 0; bits--) {
    const inks = colours.map((_, index) => ((bits >> index) & 1) === 1)
    let worth = 0
    for (const { a, b, isSharp, length } of lengths.values()) worth += length * worthOf(inks, a, b, isSharp)
    if (worth > best.worth) best = { inks, worth }
  }
  return best.inks
}
