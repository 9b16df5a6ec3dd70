import { CUP_COLORS, HOLDERS, NOT_APPLICABLE } from '../catalog/cup-options.ts'
import { check } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { type CartLine, cartLineSchema } from './cart-line.ts'

/*
 * A fragment is `1-<line>-<line>-<checksum>`, short enough for a full cart to fit into a QR code.
 * A line is `<product>.<boxes>` and, for a cup, one digit each for its colour, its holder and
 * the hundreds of holders, then the ink's name, and `.<ml>` for a fill line. `_<times>` after a line repeats it.
 * Printed codes last, so only ever append to the lists of colours and holders.
 */
const VERSION = '1'
const LINE = /^(\d+)\.(\d)(?:(\d)(\d)(\d)([a-z\d]+)(?:\.(\d{1,4}))?)?(?:_(\d{1,3}))?$/

export type SharedCartFault = 'empty' | 'damaged' | 'newer_version'
export type SharedCart = { ok: true; lines: CartLine[] } | { ok: false; fault: SharedCartFault }

/** Tells a link that was cut short or mistyped from a smaller cart. The modulus is a prime under 36⁴. */
function checksumOf(text: string): string {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1_679_609, 0).toString(36)
}

function writeLine({ productId, quantity, cupColor, inkColor, holder, holdersPerBox, fillLineMl }: CartLine): string {
  if (cupColor === NOT_APPLICABLE || holder === NOT_APPLICABLE) return `${productId}.${quantity}`
  const choices = [CUP_COLORS.indexOf(cupColor), HOLDERS.indexOf(holder), holdersPerBox / 100].join('')
  const ink = inkColor.replaceAll(' ', '').toLowerCase()
  return `${productId}.${quantity}${choices}${ink}${fillLineMl ? `.${fillLineMl}` : ''}`
}

/** A large event is many equal lines in a row. */
function writeRuns(lines: CartLine[]): string[] {
  const runs: { line: string; times: number }[] = []
  for (const line of lines.map(writeLine)) {
    const last = runs.at(-1)
    if (last?.line === line) last.times++
    else runs.push({ line, times: 1 })
  }
  return runs.map(({ line, times }) => (times > 1 ? `${line}_${times}` : line))
}

function readRun(written: string): (CartLine | undefined)[] {
  const [, productId, quantity, color, holder, hundreds = 0, inkColor, fillLine, times = 1] = LINE.exec(written) ?? []
  const line = check(cartLineSchema, {
    productId,
    quantity,
    cupColor: CUP_COLORS[Number(color)],
    inkColor,
    holder: HOLDERS[Number(holder)],
    holdersPerBox: Number(hundreds) * 100,
    ...(fillLine && { fillLineMl: Number(fillLine) }),
  })
  return Array.from({ length: Number(times) }, () => (line.ok ? line.value : undefined))
}

/** Only products, quantities, colours, holders and fill lines travel: no artwork, and nothing about a person. */
export function cartToFragment(lines: CartLine[]): string {
  const body = [VERSION, ...writeRuns(lines)].join('-')
  return `${body}-${checksumOf(body)}`
}

export function cartFromFragment(fragment: string): SharedCart {
  // Mail wraps long links, and a sentence's punctuation sticks to their end.
  const text = fragment
    .toLowerCase()
    .replace(/%[0-9a-f]{2}|\s/g, '')
    .replace(/^#|\W+$/g, '')
  if (text === '') return { ok: false, fault: 'empty' }

  const [version, ...written] = text.split('-')
  const checksum = written.pop()
  if (checksum !== checksumOf([version, ...written].join('-'))) return { ok: false, fault: 'damaged' }
  const lines = written.flatMap(readRun)
  if (lines.length === 0) return { ok: false, fault: 'empty' }
  if (lines.length > LIMITS.linesPerOrder) return { ok: false, fault: 'damaged' }

  // The link is whole, so what cannot be read was written by a later shop.
  if (version !== VERSION || !lines.every((line) => line !== undefined)) return { ok: false, fault: 'newer_version' }
  return { ok: true, lines }
}
