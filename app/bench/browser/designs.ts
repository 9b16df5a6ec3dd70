import type { Browser, Page } from '@playwright/test'
import { BADGE, bitmapOf, svgOf } from '#cup/outlines/testing/logos.ts'
import { LIMITS } from '#domain/limits.ts'
import { Buyer } from '#e2e/support/buyer.ts'
import { Designer } from '#e2e/support/designer.ts'
import { type Figure, median, timesAsLong } from '../figure.ts'

const RUNS = 3

async function openDesigner(browser: Browser, url: string): Promise<{ buyer: Buyer; designer: Designer }> {
  const page = await browser.newPage({ viewport: { width: 820, height: 1180 }, reducedMotion: 'reduce' })
  const [buyer, designer] = [new Buyer(page), new Designer(page)]
  await buyer.opensShopUntilReadyOffline(url)
  await page.context().setOffline(true)
  await buyer.customises()
  await designer.opens()
  return { buyer, designer }
}

/** Inside the page: from the file input's change to the frame that shows the logo, and the longest task meanwhile. */
const WATCH_LOGO = `void (window.timing = new Promise((resolve) => addEventListener('change', () => {
  const start = performance.now()
  let longest = 0
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration)
  }).observe({ type: 'longtask' })
  const isShown = () => document.querySelector('[data-piece]') && !document.querySelector('[role=dialog] [aria-busy=true]')
  const finish = (elapsed) => setTimeout(() => resolve([elapsed, longest]), 1000)
  const look = () => (isShown() ? setTimeout(() => finish(performance.now() - start)) : requestAnimationFrame(look))
  requestAnimationFrame(look)
}, { capture: true, once: true })))`

export async function benchLargeLogo(browser: Browser, url: string): Promise<Figure[]> {
  const logo = { name: 'logo.png', mimeType: 'image/png', buffer: await bitmapOf(BADGE, 3465).png().toBuffer() }
  const runs: number[][] = []
  for (let run = 0; run < RUNS; run++) {
    const { page } = (await openDesigner(browser, url)).buyer
    await page.waitForTimeout(1000)
    await page.evaluate(WATCH_LOGO)
    await page.getByLabel('Image', { exact: true }).setInputFiles(logo)
    runs.push(await page.evaluate<number[]>('timing'))
    await page.close()
  }
  const limits = {
    'A 12-megapixel logo, until it is on the cup': 2000,
    'The longest task meanwhile (0: under 50 ms)': 100,
  }
  return Object.entries(limits).map(([what, most], index) => {
    const time = median(runs.map((run) => run[index] ?? Number.NaN))
    return { what, measured: `${time.toFixed(0)} ms`, target: `${most} ms`, isMet: time <= most }
  })
}

/** No screen adds a hundred lines at once, so the stored one is copied. */
function copyCartLine(page: Page, count: number): Promise<unknown> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('bullcup').onsuccess = ({ target: { result } }) => {
      const values = result.transaction('values', 'readwrite').objectStore('values')
      values.transaction.oncomplete = () => resolve(result.close())
      values.get('cart').onsuccess = ({ target: { result: cart } }) => {
        const lines = Array.from({ length: ${count} }, (_, index) => ({ ...cart.lines[0], id: String(index) }))
        values.put({ ...cart, lines }, 'cart')
      }
    }
  })`)
}

/** The processor time of all the browser's processes, from the cart to a confirmation whose cups are drawn. */
async function timeCheckout(browser: Browser, url: string, lines: number): Promise<number> {
  const devTools = await browser.newBrowserCDPSession()
  async function processorMs(): Promise<number> {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo')
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
  }
  const { buyer, designer } = await openDesigner(browser, url)
  await designer.takes({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: svgOf(BADGE) })
  await designer.finishes()
  await buyer.addsToCart()
  await copyCartLine(buyer.page, lines)
  await buyer.page.reload()
  await buyer.page.waitForTimeout(2000)
  const before = await processorMs()
  await buyer.checksOut()
  await buyer.page.waitForTimeout(2000)
  const spent = (await processorMs()) - before
  await buyer.page.close()
  return spent
}

export async function benchFullCart(browser: Browser, url: string): Promise<Figure> {
  const times: [number, number] = [
    await timeCheckout(browser, url, LIMITS.linesPerOrder),
    await timeCheckout(browser, url, 1),
  ]
  return timesAsLong('Cart to confirmation with a design: 100 lines / 1', times, 1.5)
}
