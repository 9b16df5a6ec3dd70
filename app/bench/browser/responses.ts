import type { Browser, BrowserContext } from '@playwright/test'
import { Buyer } from '#e2e/support/buyer.ts'
import { type Figure, median } from '../figure.ts'
import { dialogSays, type TapTimes, timeTap } from './time-tap.ts'

const RUNS = 7
const INSTANT_MS = 100

const LINKS: Record<string, (context: BrowserContext) => Promise<unknown>> = {
  online: async () => undefined,
  offline: (context) => context.setOffline(true),
  hanging: (context) => context.route('**/api/**', () => undefined),
}

/** In the order of a purchase. Two also have a time for their whole result. */
const TAPS: { what: string; mostMs?: number }[] = [
  { what: 'Opening "Customise"' },
  { what: 'Choosing an ink' },
  { what: 'Adding to the cart', mostMs: 150 },
  { what: 'Opening the cart' },
  { what: 'Opening the checkout' },
  { what: 'Submitting', mostMs: 250 },
]

async function timeOneOrder(buyer: Buyer): Promise<TapTimes[]> {
  const { page, dialog } = buyer
  await page.getByRole('link', { name: 'Bullcup', exact: true }).click()
  const customise = page.getByRole('article', { name: 'BC35 Mix Cup' }).getByRole('button', { name: 'Customise' })
  const open = await timeTap(customise, dialogSays('Cup colour'))
  await buyer.chooses('Cup colour', 'Clear')
  await buyer.chooses('Ink colour', 'Black')
  const ink = await timeTap(dialog.getByRole('radio', { name: 'White', exact: true }), dialogSays('Ink: White C'))
  const add = await timeTap(buyer.button('Add to cart'), "!document.querySelector('[role=dialog]')")
  const cart = await timeTap(page.getByRole('button', { name: /^Cart/ }), dialogSays('Checkout'))
  const checkout = await timeTap(buyer.button('Checkout'), dialogSays('Your details'))
  await buyer.typesDetails()
  const isConfirmed = "document.querySelector('main').textContent.includes('Next steps')"
  return [open, ink, add, cart, checkout, await timeTap(buyer.button('Submit order'), isConfirmed)]
}

export async function benchResponses(browser: Browser, url: string): Promise<Figure[]> {
  const devices: { buyer: Buyer; runs: TapTimes[][] }[] = []
  for (const degrade of Object.values(LINKS)) {
    const buyer = new Buyer(await browser.newPage({ viewport: { width: 820, height: 1180 } }))
    await buyer.opensShopUntilReadyOffline(url)
    await degrade(buyer.page.context())
    devices.push({ buyer, runs: [] })
  }
  // In turns, so that a slow moment of the machine falls on all three alike.
  for (let run = 0; run < RUNS; run++) for (const { buyer, runs } of devices) runs.push(await timeOneOrder(buyer))
  for (const { buyer } of devices) await buyer.page.close()

  return TAPS.flatMap(({ what, mostMs }, tap) => {
    function figure(part: string, time: keyof TapTimes, most: number | undefined): Figure {
      const times = devices.map(({ runs }) => median(runs.map((run) => run[tap]?.[time] ?? Number.NaN)))
      return {
        what: `${what}, ${part}: ${Object.keys(LINKS).join(' / ')}`,
        measured: `${times.map((ms) => ms.toFixed(0)).join(' / ')} ms`,
        ...(most && { target: `${most} ms`, isMet: Math.max(...times) <= most }),
      }
    }
    return [figure('first answer', 'answerMs', INSTANT_MS), figure('result', 'resultMs', mostMs)]
  })
}
