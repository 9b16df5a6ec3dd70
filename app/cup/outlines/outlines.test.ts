import { type Browser, chromium, type Page } from '@playwright/test'
import sharp from 'sharp'
import { encode } from 'uqr'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { FONTS } from '#domain/design/design.ts'
import { aspectOf, encodeOutlines, ringsAt } from '#domain/design/outlines.ts'
import { readOutlines } from '#domain/design/schemas.ts'
import { findHeadlessShell, QUIET_FLAGS } from '../../tooling/find-chromium.mjs'
import { EXPORTS, readInPage, summaryOf, twoPages } from './testing/exports.ts'
import { BADGE, bitmapOf, isInkAt, pdfOf, svgOf } from './testing/logos.ts'
import { serveOutlines } from './testing/serve-outlines.ts'
import { letterInPage, TEXTS } from './testing/texts.ts'
import { toneOf } from './tone.ts'

let site: Awaited<ReturnType<typeof serveOutlines>>
let browser: Browser
let page: Page
const complaints: string[] = []

beforeAll(async () => {
  site = await serveOutlines()
  browser = await chromium.launch({ executablePath: findHeadlessShell(), args: QUIET_FLAGS })
  page = await browser.newPage()
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  page.on('request', (request) => request.url().includes(site.url) || complaints.push(request.url()))
  await page.goto(site.url)
})
afterEach(() => expect(complaints.splice(0)).toEqual([]))
afterAll(async () => {
  await browser?.close()
  site?.close()
})

async function ink(file: Buffer, { tone = 'dark', inking = { by: 'guess' } as object, pageNumber = 1 } = {}) {
  return page.evaluate(
    async ({ base64, tone, inking, pageNumber }) => {
      try {
        const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])
        const { ink, ...about } = await window.openPicture(blob, pageNumber)
        return { ...about, ...(await ink(inking, tone)) }
      } catch (error) {
        return { fault: error.code ?? String(error) }
      }
    },
    { base64: file.toString('base64'), tone, inking, pageNumber },
  )
}

const letter = (content: object, tone = 'dark') =>
  page.evaluate(([content, tone]) => window.traceLettering(content, tone), [content, tone])
const text = (words: string, more = {}) =>
  letter({ kind: 'text', text: words, font: 'anton', align: 'center', arc: 0, ...more })
const discAndBar = (outlines) => [isInkAt(outlines, 0.5, 0.2), isInkAt(outlines, 0.5, 0.5)]

/** How far the outlines of a disc stray from its circle, at 80 mm across. */
function strayOf(outlines) {
  const [ring] = ringsAt(outlines, 80)
  const middles = ring.map(([x, y], index) => [(x + ring.at(index - 1)[0]) / 2, (y + ring.at(index - 1)[1]) / 2])
  return Math.max(...[...ring, ...middles].map(([x, y]) => Math.abs(Math.hypot(x, y) - 40)))
}

describe('files', () => {
  test.each(['png', 'jpeg', 'webp', 'gif', 'avif'] as const)(
    'a %s is placed, and damaged when cut off',
    async (format) => {
      const file = await bitmapOf(BADGE).flatten({ background: '#fff' }).toFormat(format).toBuffer()
      const { outlines, type, pixelsWide } = await ink(file)
      expect([type, outlines.rings.length, ...discAndBar(outlines)]).toEqual([`image/${format}`, 2, true, false])
      expect(Math.abs(pixelsWide - 240)).toBeLessThan(3)
      expect(readOutlines(encodeOutlines(outlines)).ok).toBe(true)
      expect(await ink(file.subarray(0, file.length * 0.8))).toEqual({ fault: 'damaged' })
    },
  )

  test.each(EXPORTS)('%s is drawn rightly, or named', async (_, make, result) => {
    expect(summaryOf(await page.evaluate(readInPage, (await make()).toString('base64')))).toEqual(result)
  })

  test('a photograph is turned as its camera noted', async () => {
    const wide = bitmapOf('<path d="M10 40h80v20H10z"/>').flatten({ background: '#fff' })
    const { outlines } = await ink(await wide.withMetadata({ orientation: 6 }).jpeg().toBuffer())
    expect(aspectOf(outlines)).toBeCloseTo(0.25, 1)
  })

  test.each([
    ['empty', async () => Buffer.alloc(0)],
    ['unsupported', async () => Buffer.from('BMW sample notes, not a picture')],
    ['attach_only', () => bitmapOf(BADGE).tiff().toBuffer()],
    ['attach_only', async () => Buffer.from('%!PS-Adobe-3.0 EPSF-3.0')],
    ['blank', async () => svgOf('')],
    ['damaged', async () => svgOf(BADGE).subarray(0, -20)],
    ['damaged', async () => (await pdfOf((pdf) => pdf.circle(99, 99, 50).fill())).subarray(0, -200)],
    ['locked', () => pdfOf((pdf) => pdf.circle(99, 99, 50).fill(), { userPassword: 'sample' })],
    [
      'too_many_pixels',
      () =>
        sharp({ create: { width: 8100, height: 8000, channels: 3, background: '#fff' } })
          .png()
          .toBuffer(),
    ],
  ])('refused as %s: %#', async (fault, make) => {
    expect(await ink(await make())).toEqual({ fault })
  })

  test.each([
    [
      'an SVG page',
      async () => svgOf('<circle cx="90" cy="150" r="3"/>', 'width="210mm" height="297mm" viewBox="0 0 210 297"'),
    ],
    [
      'a painted page',
      async () => svgOf('<rect width="100%" height="100%" fill="#fff"/><circle cx="20" cy="70" r="2"/>'),
    ],
    ['an SVG of no size', async () => svgOf('<circle cx="12" cy="12" r="10"/>', '')],
    ['a PDF page', () => pdfOf((pdf) => pdf.circle(400, 200, 9).fill())],
  ])('a small logo on %s is traced within 0.05 mm', async (_, make) => {
    expect(strayOf((await ink(await make())).outlines)).toBeLessThan(0.05)
  })

  test('the white ground of a picture on a page is not printed', async () => {
    const jpeg = await bitmapOf(BADGE).flatten({ background: '#fff' }).jpeg().toBuffer()
    const { outlines } = await ink(await pdfOf((pdf) => pdf.image(jpeg, 100, 100, { width: 80 })))
    expect([outlines.rings.length, ...discAndBar(outlines)]).toEqual([2, true, false])
  })

  test('any page of a PDF can be chosen, also after a blank one', async () => {
    const file = await pdfOf((pdf) => pdf.addPage().rect(50, 50, 300, 100).fill())
    const first = await ink(file)
    expect([first.pages, first.outlines]).toEqual([2, undefined])
    expect(aspectOf((await ink(file, { pageNumber: 2 })).outlines)).toBeCloseTo(3, 1)
    expect(await ink(file, { pageNumber: 3 })).toEqual({ fault: 'no_such_page' })
  })

  test("any of Inkscape's pages can be chosen", async () => {
    const { pages, outlines, findings } = await ink(twoPages(), { pageNumber: 2 })
    expect([pages, outlines.rings.length, findings]).toEqual([2, 1, []])
    expect(await ink(twoPages(), { pageNumber: 3 })).toEqual({ fault: 'no_such_page' })
  })

  test('a font or a picture that the file does not carry is reported', async () => {
    const svg = svgOf('<image href="crest.png"/><text y="50" style="font-family:\'Sample Sans\', serif">A</text>')
    expect((await ink(svg)).findings).toEqual([
      { code: 'linked_picture' },
      { code: 'missing_font', names: ['Sample Sans'] },
    ])
    expect((await ink(await pdfOf((pdf) => pdf.text('Sample')))).findings).toEqual([
      { code: 'missing_font', names: ['Helvetica'] },
    ])
    const carried = await ink(
      await pdfOf((pdf) => pdf.font('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf').text('OO')),
    )
    expect([carried.findings, carried.outlines.rings.length]).toEqual([[], 4])
  })

  test('an SVG in UTF-16 gives the same letters as one in UTF-8', async () => {
    const svg = svgOf('<text y="50">España</text>')
    const wide = Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svg}`, 'utf16le')
    expect((await ink(wide)).outlines.rings).toEqual((await ink(svg)).outlines.rings)
  })
})

describe('ink or plastic', () => {
  test('a dark ink prints the dark parts, and a light ink the light parts inside a fine outline', async () => {
    expect(discAndBar((await ink(svgOf(BADGE))).outlines)).toEqual([true, false])
    const { outlines } = await ink(svgOf(BADGE), { tone: 'light' })
    expect([...discAndBar(outlines), isInkAt(outlines, 0.5, 0.004)]).toEqual([false, true, true])
    expect([toneOf('#FFFFFF', '#38a5f5'), toneOf('#2D2926', '#c5d5d9'), toneOf('#DA291C', '#ffdb2e')]).toEqual([
      'light',
      'dark',
      'dark',
    ])
  })

  test.each([
    ['#000', 'none', 'light'],
    ['#fff', 'none', 'dark'],
    ['#000', '#fff', 'light'],
    ['#fff', '#000', 'dark'],
    ['#0006', 'none', 'dark'],
  ])('a logo of one colour prints whole: %s on %s in a %s ink', async (colour, ground, tone) => {
    const ring = `<path d="M0 0h100v100H0z" fill="${ground}"/><circle cx="50" cy="50" r="25" fill="none" stroke="${colour}" stroke-width="20"/>`
    expect(discAndBar((await ink(svgOf(ring), { tone })).outlines)).toEqual([true, false])
  })

  test('neighbouring colours are kept apart, and each can be switched', async () => {
    const halves = svgOf('<path d="M10 10h40v80H10z" fill="#cc0000"/><path d="M50 10h40v80H50z" fill="#0044cc"/>')
    const by = (hasGaps: boolean, isInk: boolean) =>
      ink(halves, {
        inking: {
          by: 'colours',
          hasGaps,
          choices: [
            { hex: '#cc0000', isInk },
            { hex: '#0044cc', isInk: true },
          ],
        },
      })
    expect((await by(true, true)).outlines.rings).toHaveLength(2)
    expect((await by(false, true)).outlines.rings).toHaveLength(1)
    const { outlines, colours } = await by(true, false)
    expect(aspectOf(outlines)).toBeCloseTo(0.5, 1)
    expect(colours).toEqual(expect.arrayContaining([{ hex: '#cc0000', isInk: false }]))
  })

  test('a photograph gets a threshold', async () => {
    const grain = Uint8Array.from(
      { length: 300 * 200 * 3 },
      (_, index) => ((index / 3) % 300) * 0.7 + ((index * 7919) % 41),
    )
    const photo = await sharp(grain, { raw: { width: 300, height: 200, channels: 3 } })
      .png()
      .toBuffer()
    const guessed = await ink(photo)
    expect([guessed.isPhoto, Math.abs(guessed.level - 125) < 10]).toEqual([true, true])
    const darker = await ink(photo, { inking: { by: 'threshold', level: 190 } })
    expect(aspectOf(darker.outlines)).toBeGreaterThan(aspectOf(guessed.outlines) * 1.4)
  })

  test("the first release's artwork is inked as it was, whatever the ink", async () => {
    const { outlines } = await ink(svgOf(BADGE), { inking: { by: 'first-release' }, tone: 'light' })
    expect(discAndBar(outlines)).toEqual([true, false])
  })
})

describe('text and marks', () => {
  test('each font has its own letters, and says which it lacks', async () => {
    const aspects = new Set()
    for (const font of FONTS) {
      const { outlines, findings } = await text('Żółć 5 €', { font })
      expect(findings).toEqual([])
      aspects.add(aspectOf(outlines))
    }
    expect(aspects.size).toBe(FONTS.length)
    expect((await text('Ω 1')).findings).toEqual([{ code: 'missing_letters', names: ['Ω'] }])
  })

  test('lines are stacked and aligned, and an arc bends either way', async () => {
    const { outlines } = await text('IIIIIIII\nI', { align: 'right' })
    expect([outlines.rings.length, isInkAt(outlines, 0.97, 0.9), isInkAt(outlines, 0.03, 0.9)]).toEqual([
      9,
      true,
      false,
    ])
    for (const arc of [150, -150]) {
      const bent = (await text('I'.repeat(21), { arc })).outlines
      expect([bent.rings.length, isInkAt(bent, 0.5, 0.1), isInkAt(bent, 0.5, 0.9)]).toEqual([21, arc > 0, arc < 0])
    }
  })

  test.each(TEXTS)('straight or curved, %s', async (_, words, read, result) => {
    for (const arc of [0, 60]) {
      const outlines = await page.evaluate(`(${letterInPage})(${JSON.stringify(words)}, ${arc})`)
      expect(read(outlines)).toEqual(result)
    }
  })

  test('the marks carry their words', async () => {
    const ringsOf = async (mark: object) => (await letter(mark)).outlines.rings.length
    expect(await ringsOf({ kind: 'deposit', label: 'II', amount: '1' })).toBe(5)
    expect((await ringsOf({ kind: 'return', label: 'III' })) - (await ringsOf({ kind: 'return', label: '' }))).toBe(3)
  })

  test.each(['dark', 'light'])('a QR code in a %s ink has every module the right way round', async (tone) => {
    const address = 'https://example.org/sample'
    const { size, data } = encode(address, { ecc: 'M', border: tone === 'dark' ? 0 : 4 })
    const { outlines } = await letter({ kind: 'qr', text: address }, tone)
    const isDarkAt = (x: number, y: number) =>
      isInkAt(outlines, (x + 0.5) / size, (y + 0.5) / size) === (tone === 'dark')
    expect(data.map((row, y) => row.map((_, x) => isDarkAt(x, y)))).toEqual(data)
  })
})

test('thin lines and narrow gaps are found at their places, for the size and widths given', async () => {
  // At 80 mm: a gap of 0.3 mm, 20 mm left of the centre, and a line of 0.15 mm at the right edge.
  const { outlines } = await ink(svgOf('<path d="M10 10h19.85v20H10zM30.15 10H60v20H30.15zM89.85 10H90v20h-.15z"/>'))
  const find = async (size: object, widths?: object) => {
    const found = await page.evaluate((input) => window.findFineDetails(...input), [outlines, size, widths])
    return [...new Set(found.map(({ code, at }) => `${code} ${Math.round(at[0])}`))].sort()
  }
  expect(await find({ widthMm: 80 })).toEqual(['narrow_gap -20', 'thin_line 40'])
  expect(await find({ widthMm: 160 })).toEqual([])
  expect(await find({ widthMm: 80 }, { lineMm: 0.1, gapMm: 0.5 })).toEqual(['narrow_gap -20'])
  expect(await find({ widthMm: 80, invert: true })).toEqual(['narrow_gap 35'])
})
