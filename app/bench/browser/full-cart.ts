import type { Browser } from '@playwright/test'
import { BADGE, svgOf } from '#cup/outlines/testing/logos.ts'
import { LIMITS } from '#domain/limits.ts'
import type { Buyer } from '#e2e/support/buyer.ts'
import { copyFirstRow } from '#e2e/support/long-cart.ts'
import { type Figure, inTurns, timesAsLong } from '../figure.ts'
import { openDesigner } from './designs.ts'
import { dialogSays, timeTap } from './time-tap.ts'

const MOST_TIMES = 1.5

async function buyerWith(browser: Browser, url: string, rows: number): Promise<Buyer> {
  const { buyer, designer } = await openDesigner(browser, url)
  await designer.takes({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: svgOf(BADGE) })
  await designer.finishes()
  await buyer.addsToCart()
  await copyFirstRow(buyer.page, rows)
  return buyer
}

async function timeOpeningAndChange({ page, dialog }: Buyer): Promise<number[]> {
  const opening = await timeTap(page.getByRole('button', { name: /^Cart/ }), dialogSays('Checkout'))
  await page.waitForTimeout(1000)
  const firstRow = "document.querySelector('[role=dialog] li').textContent"
  await page.evaluate(`window.rowWas = ${firstRow}`)
  const step = dialog.locator('[aria-label="One box more"]').first()
  const change = await timeTap(step, `${firstRow} !== rowWas`)
  await dialog.locator('[aria-label=Close]').click()
  return [opening.resultMs, change.resultMs]
}

/** The processor time of all the browser's processes, from the cart to a confirmation whose cups are drawn. */
async function timeCheckout(browser: Browser, buyer: Buyer): Promise<number> {
  const devTools = await browser.newBrowserCDPSession()
  async function processorMs(): Promise<number> {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo')
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
  }
  const before = await processorMs()
  await buyer.checksOut()
  await buyer.page.waitForTimeout(2000)
  return (await processorMs()) - before
}

export async function benchFullCart(browser: Browser, urls: [string, string]): Promise<Figure[]> {
  const carts = urls.flatMap((url) => [LIMITS.rowsPerOrder, 1].map((rows) => ({ url, rows })))
  const time = await inTurns(carts, async ({ url, rows }) => {
    const buyer = await buyerWith(browser, url, rows)
    const times = [...(await timeOpeningAndChange(buyer)), await timeCheckout(browser, buyer)]
    await buyer.page.close()
    return times
  })
  return ['Opening the cart', 'Changing a row', 'Cart to confirmation, processor time'].flatMap((what, index) => [
    timesAsLong(`${what}: 100 rows / one`, [time(0, index), time(1, index)], MOST_TIMES),
    timesAsLong(`${what}, in release 1.1`, [time(2, index), time(3, index)]),
  ])
}
