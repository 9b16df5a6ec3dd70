import { expect, test } from 'vitest'
import { type CupProduct, isCup, PRODUCTS } from '#domain/catalog/catalog.ts'
import { printAreaOf } from '#domain/catalog/cup-dimensions.ts'
import { LANGUAGES } from '#domain/language.ts'
import { translatorFor } from '../translator.ts'
import { renderTemplate } from './template-pdf.ts'
import { readPdf, textOf } from './testing/read-pdf.ts'

const CUPS = PRODUCTS.filter(isCup)

/** The length in millimetres of the page's one closed outline. */
function outlineLength(content: string): number {
  const outline = /((?:[\d.]+ [\d.]+ [ml]\n){100,})h/.exec(content)?.[1] ?? ''
  const points = outline
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number) as [number, number])
  const sides = points.map(([x, y], index) => {
    const [fromX, fromY] = points.at(index - 1) as [number, number]
    return Math.hypot(x - fromX, y - fromY)
  })
  return (sides.reduce((sum, side) => sum + side) * 25.4) / 72
}

test.each(CUPS)('the outline of $model is true to scale, on one page in every language', async (product) => {
  const { topDiameterMm: top, bottomDiameterMm: bottom, heightMm } = printAreaOf(product.cup.dimensions)
  const girthsAndSeams = Math.PI * (top + bottom) + 2 * Math.hypot(heightMm, (top - bottom) / 2)
  for (const language of LANGUAGES) {
    const pages = readPdf(await renderTemplate(product, translatorFor(language)))
    expect(pages.map(({ content }) => outlineLength(content))).toEqual([expect.closeTo(girthsAndSeams, 1)])
  }
})

test('it says nominal until the cup is measured, and grows its sheet for a large one', async () => {
  const product = CUPS[0] as CupProduct
  expect(textOf(await renderTemplate(product, translatorFor('en')))).toContain('nominal')
  const dimensions = { heightMm: 300, topDiameterMm: 200, bottomDiameterMm: 120, measured: true }
  const measured = await renderTemplate({ ...product, cup: { ...product.cup, dimensions } }, translatorFor('en'))
  expect(textOf(measured)).not.toMatch(/nominal/i)
  expect(readPdf(measured)).toHaveLength(1)
})
