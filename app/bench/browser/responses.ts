import type { Browser, BrowserContext, Locator } from '@playwright/test'
import { Buyer } from '#e2e/support/buyer.ts'
import { type Figure, median } from '../figure.ts'

const RUNS = 11
const INSTANT_MS = 100
/** Medians of equal cases differ by about this much from run to run. */
const NOISE = 1.15

const LINKS: Record<string, (context: BrowserContext) => Promise<unknown>> = {
  online: async () => undefined,
  offline: (context) => context.setOffline(true),
  hanging: (context) => context.route('**/api/**', () => undefined),
}
const ACTIONS = ['Choosing an ink', 'Adding to the cart', 'Submitting']

/** From a tap to the frame that paints its result, measured inside the page at a quarter of the processor's speed. */
async function timeTap(target: Locator, isShown: string): Promise<number> {
  const devTools = await target.page().context().newCDPSession(target.page())
  await target.page().waitForTimeout(500)
  await target.evaluate((element) => Object.assign(window, { tapped: element }))
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const elapsed = await target.page().evaluate<number>(`new Promise((resolve) => {
    const start = performance.now()
    const look = () => (${isShown}) ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look)
    tapped.click()
    requestAnimationFrame(look)
  })`)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await devTools.detach()
  return elapsed
}

async function timeOneOrder(buyer: Buyer): Promise<number[]> {
  await buyer.page.getByRole('link', { name: 'Bullcup', exact: true }).click()
  await buyer.customises({ ink: 'Black' })
  const white = buyer.dialog.getByRole('radio', { name: 'White', exact: true })
  const ink = await timeTap(white, "document.querySelector('[role=dialog]').textContent.includes('Ink: White C')")
  const add = await timeTap(buyer.button('Add to cart'), "!document.querySelector('[role=dialog]')")
  await buyer.opensCheckout()
  await buyer.typesDetails()
  const submit = await timeTap(
    buyer.button('Submit order'),
    "document.querySelector('main').textContent.includes('Next steps')",
  )
  return [ink, add, submit]
}

export async function benchResponses(browser: Browser, url: string): Promise<Figure[]> {
  const devices: { buyer: Buyer; runs: number[][] }[] = []
  for (const degrade of Object.values(LINKS)) {
    const buyer = new Buyer(await browser.newPage({ viewport: { width: 820, height: 1180 } }))
    await buyer.opensShopUntilReadyOffline(url)
    await degrade(buyer.page.context())
    devices.push({ buyer, runs: [] })
  }
  // In turns, so that a slow moment of the machine falls on all three alike.
  for (let run = 0; run < RUNS; run++) for (const { buyer, runs } of devices) runs.push(await timeOneOrder(buyer))
  for (const { buyer } of devices) await buyer.page.close()

  return ACTIONS.flatMap((action, index) => {
    const times = devices.map(({ runs }) => median(runs.map((run) => run[index] ?? Number.NaN)))
    const [online = 0, slowest] = [times[0], Math.max(...times)]
    return [
      {
        what: `${action}: ${Object.keys(LINKS).join(' / ')}`,
        measured: `${times.map((time) => time.toFixed(0)).join(' / ')} ms`,
        target: `within ${NOISE}× of online`,
        isMet: slowest <= NOISE * online,
      },
      {
        what: `${action}: the slowest`,
        measured: `${slowest.toFixed(0)} ms`,
        target: `${INSTANT_MS} ms`,
        isMet: slowest <= INSTANT_MS,
      },
    ]
  })
}
