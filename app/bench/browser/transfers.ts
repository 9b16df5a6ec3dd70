import type { Browser } from '@playwright/test'
import { Buyer } from '#e2e/support/buyer.ts'
import { OtherBuild } from '#e2e/support/other-build.ts'
import type { ShopProcess } from '#e2e/support/shop-process.ts'
import { atMostKilobytes, type Figure, kilobytes } from '../figure.ts'
import { meterLink, type Transfer } from './metered-link.ts'

const bytesOf = (transfers: Transfer[]): number =>
  transfers.reduce((sum, { bodyBytes, headerBytes }) => sum + bodyBytes + headerBytes, 0)

/** The files that the worker marks as coming after everything that an order needs. */
async function extraPaths(url: string): Promise<string[]> {
  const worker = await (await fetch(`${url}/sw.js`)).text()
  return [...worker.matchAll(/"isExtra":true[^}]*"url":"(.*?)"/g)].map(([, file]) => `/${file}`)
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
