import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect } from './support/fixtures.ts'
import { panelLink, unlockPanel } from './support/owner.ts'
import { drawLogo, inkOn, LOGO, sampleFile } from './support/sample-images.ts'
import { test } from './support/studio.ts'

const UPSIDE_DOWN = LOGO.toReversed().map((row) => [...row].reverse().join(''))
const seenOn = (picture: Locator) => expect.poll(() => inkOn(picture))
const near = (value: number) => expect.closeTo(value, 1)

async function centreOf(target: Locator) {
  await target.scrollIntoViewIfNeeded()
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {}
  return { x: x + width / 2, y: y + height / 2 }
}

/** Lands a finger on each first offset from the target's centre, moves it to the second, and lifts it. */
async function touch(page: Page, target: Locator, ...strokes: [number, number, number, number][]) {
  const { x, y } = await centreOf(target)
  const screen = await page.context().newCDPSession(page)
  for (const [type, share] of [
    ['touchStart', 0],
    ['touchMove', 0.5],
    ['touchMove', 1],
  ] as const) {
    const touchPoints = strokes.map(([x0, y0, x1, y1], id) => ({
      id,
      x: x + x0 + (x1 - x0) * share,
      y: y + y0 + (y1 - y0) * share,
    }))
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints })
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

test('a design is placed by keyboard, and the cart and a later edit show the same', async ({ page, buyer, studio }) => {
  await studio.takes(sampleFile('logo.png', await drawLogo(page)))
  await studio.slider('Size').focus()
  for (const key of ['PageDown', 'PageDown', 'Tab', 'End', 'Tab', 'End', 'Tab', 'Home', 'Tab', 'Space'])
    await page.keyboard.press(key)
  await seenOn(studio.printArea).toMatchObject({ rows: UPSIDE_DOWN, x: near(0.83), y: near(0.25), height: near(0.5) })
  const placed = await inkOn(studio.printArea)
  await expectAccessible(page)
  await buyer.addsToCart()

  await page.reload()
  await buyer.opensCart()
  const inCart = await inkOn(buyer.dialog.locator('svg image'))
  expect(inCart.x).toBeGreaterThan(0.65)
  expect(inCart.y).toBeLessThan(0.5)
  await buyer.button(/^Edit/).click()
  await seenOn(studio.printArea).toEqual(placed)
  await expect(page.getByLabel('Print on both sides')).toBeChecked()
})

test('the owner sees the placement that the buyer made with no signal', async ({ page, buyer, shop, studio }) => {
  await expect(buyer.indicator).toHaveText('Ready for offline use', { timeout: 90_000 })
  await shop.stop()
  const logo = await drawLogo(page)
  await studio.takes(sampleFile('logo.png', logo))
  await studio.slider('Rotation').fill('35')
  await studio.slider('Left to right').fill('-0.1')
  await buyer.addsToCart()
  await buyer.checksOut()
  const print = page.getByRole('main').locator('svg image').first()
  const ordered = await inkOn(print)
  expect(ordered.height).toBeGreaterThan(0.3)

  await shop.start()
  await page.reload()
  await expect.poll(() => shop.orders()).toHaveLength(1)
  const [order] = await shop.orders()
  await expect
    .poll(() => shop.asOwner(`/api/owner/orders/${order?.id}/artwork`))
    .toMatchObject({ files: [{ receivedBytes: logo.length }] })
  await unlockPanel(page)
  await panelLink(page, /Inbox/).click()
  await panelLink(page, /Sample Festival/).click()
  await seenOn(print).toEqual(ordered)
})

test('fingers move, scale and rotate a design, and cannot push it out of the print area', async ({ page, studio }) => {
  await studio.takes(sampleFile('logo.png', await drawLogo(page)))
  await touch(page, studio.printArea, [-60, 0, 0, -30], [60, 0, 0, 30])
  await expect(studio.slider('Rotation')).toHaveValue('90')
  await expect(studio.slider('Size')).toHaveValue('0.35')
  await touch(page, studio.printArea, [0, 0, -200, 0])
  await expect.poll(() => inkOn(studio.printArea).then(({ x, width }) => x - width / 2)).toBeLessThan(0.01)
  expect((await inkOn(studio.printArea)).width).toBeGreaterThan(0.35)
})

test('invert swaps ink and plastic', async ({ page, studio }) => {
  await studio.takes(sampleFile('logo.png', await drawLogo(page)))
  await page.getByLabel('Invert').check()
  await seenOn(studio.printArea).toMatchObject({ rows: ['...', '.##', '..#', '.##', '.##'] })
})

test('a line of text is printed and ordered as it was meant', async ({ page, buyer, shop, studio }) => {
  await page.getByLabel('Or type a line of text').fill('  Fe\u0301ria\u00a0 <2027>\u200b ')
  await seenOn(studio.printArea).toMatchObject({ width: near(0.7) })
  await page.setViewportSize({ width: 320, height: 640 })
  await expectNoOverflow(page)
  await buyer.addsToCart()
  await buyer.checksOut()
  await expect.poll(async () => JSON.stringify(await shop.orders())).toContain('"text":"Féria <2027>"')
})

for (const hasWebgl of [true, false]) {
  test(`the cup turns and is saved as a picture ${hasWebgl ? 'with' : 'without'} WebGL`, async ({
    page,
    buyer,
    studio,
  }) => {
    if (!hasWebgl) {
      await page.evaluate(() => {
        const original = HTMLCanvasElement.prototype.getContext
        Object.assign(HTMLCanvasElement.prototype, {
          getContext(...given: [string]) {
            return given[0] === 'webgl' ? null : Reflect.apply(original, this, given)
          },
        })
      })
    }
    await studio.takes(sampleFile('logo.png', await drawLogo(page)))
    await seenOn(studio.turningCup).toMatchObject({ rows: LOGO, x: near(0.5) })
    await expect(buyer.button('Beer')).toHaveCount(hasWebgl ? 1 : 0)

    await touch(page, studio.turningCup, [0, 0, 70, 0])
    await expect.poll(async () => (await inkOn(studio.turningCup)).x).toBeGreaterThan(0.6)
    await studio.slider('Turn the cup').press('End')
    await seenOn(studio.turningCup).toMatchObject({ width: 0 })
    await page.getByLabel('Print on both sides').check()
    await seenOn(studio.turningCup).toMatchObject({ rows: LOGO })

    const saving = page.waitForEvent('download')
    await buyer.button('Save as picture').click()
    const download = await saving
    expect(download.suggestedFilename()).toBe('bullcup35.png')
    const href = `data:image/png;base64,${await readFile(await download.path(), 'base64')}`
    await page.goto('about:blank')
    await page.setContent(`<a href="${href}">Saved</a>`)
    await seenOn(page.getByRole('link')).toMatchObject({ rows: LOGO })
  })
}

test('the preview outlives the loss of its WebGL context', async ({ page, buyer, studio }) => {
  await studio.takes(sampleFile('logo.png', await drawLogo(page)))
  await seenOn(studio.turningCup).toMatchObject({ rows: LOGO })
  await studio.turningCup.evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext(),
  )
  await expect(buyer.button('Beer')).toBeHidden()
  await seenOn(studio.turningCup).toMatchObject({ rows: LOGO })
})
