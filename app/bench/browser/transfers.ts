import type { Browser } from '@playwright/test'
import { Buyer } from '#e2e/support/buyer.ts'
import { OtherBuild } from '#e2e/support/other-build.ts'
import type { ShopProcess } from '#e2e/support/shop-process.ts'
import { atMostKilobytes, type Figure, kilobytes, timesAsLong } from '../figure.ts'
import { bytesOf, meterLink, SLOW_LINK } from './metered-link.ts'

/** The files that the worker marks as coming after everything that an order needs. */
async function extraPaths(url: string): Promise<string[]> {
  const worker = await (await fetch(`${url}/sw.js`)).text()
  return [...worker.matchAll(/"isExtra":true[^}]*"url":"(.*?)"/g)].map(([, file]) => `/${file}`)
}

/** The worker starts work once it has what an order needs. */
export async function benchSlowFirstVisit(browser: Browser, url: string): Promise<Figure> {
  const extras = await extraPaths(url)
  const link = await meterLink(url, SLOW_LINK)
  const page = await browser.newPage()
  try {
    await page.goto(link.url, { waitUntil: 'commit' })
    const readyMs = await page.evaluate<number>('navigator.serviceWorker.ready.then(() => performance.now())')
    const bytes = bytesOf(link.transfers.filter(({ path }) => !extras.includes(path)))
    return timesAsLong(
      'At 400 kbit/s, 400 ms: until an order can be placed offline / its bytes alone',
      [readyMs, (1000 * bytes) / SLOW_LINK.bytesPerSecond],
      1.5,
    )
  } finally {
    await page.close()
    link.close()
  }
}

export async function benchTransfers(browser: Browser, shop: ShopProcess): Promise<Figure[]> {
  const sources = await OtherBuild.copy()
  const link = await meterLink(shop.url)
  const buyer = new Buyer(await browser.newPage())
  try {
    shop.buildDir = await sources.build()
    await shop.restart()
    await buyer.opensShopUntilReadyOffline(link.url)
    const extras = await extraPaths(shop.url)
    const firstVisit = link.transfers.splice(0)

    await shop.stop()
    // The dearest kind of change: a text of the frame, reworded in the source and so in all five catalogs.
    await sources.reword('app/shell/header.tsx', 'core', 'EU Shipping Available', 'Shipping across the EU')
    await sources.build()
    await shop.start()
    await buyer.page.evaluate("dispatchEvent(new Event('online'))")
    await buyer.button('Update').click()
    await buyer.page.getByText('Shipping across the EU').waitFor()

    return [
      atMostKilobytes(
        'First visit, until an order can be placed offline',
        bytesOf(firstVisit.filter(({ path }) => !extras.includes(path))),
        450,
      ),
      {
        what: 'First visit, the whole site offline',
        measured: `${kilobytes(bytesOf(firstVisit))} in ${firstVisit.length} requests`,
        target: 'under 1,600 KB',
        isMet: bytesOf(firstVisit) < 1_600_000,
      },
      atMostKilobytes(
        'An update that changes one text',
        bytesOf(link.transfers.filter(({ path }) => !path.startsWith('/api/'))),
        60,
      ),
    ]
  } finally {
    await buyer.page.close()
    link.close()
    await shop.stop()
    await sources.dispose()
  }
}
