import { type Browser, chromium } from '@playwright/test'
import { ShopProcess } from '#e2e/support/shop-process.ts'
import { findChromium, QUIET_FLAGS } from '../../tooling/find-chromium.mjs'
import { type Figure, printFigures } from '../figure.ts'
import { benchLargeLogo } from './designs.ts'
import { benchFirstScripts, benchLargestPaint } from './first-visit.ts'
import { benchFullCart } from './full-cart.ts'
import { benchLighthouse } from './lighthouse.ts'
import { benchResponses } from './responses.ts'
import { benchSlowFirstVisit, benchTransfers } from './transfers.ts'

async function printFrom(measure: (browser: Browser, shop: ShopProcess) => Promise<Figure[]>): Promise<void> {
  const shop = new ShopProcess()
  await shop.start({ RATE_LIMIT: 'off' })
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
  try {
    printFigures(await measure(browser, shop))
  } finally {
    await browser.close()
    await shop.dispose()
  }
}

export function benchBrowser(): Promise<void> {
  return printFrom(async (browser, shop) => [
    await benchLargestPaint(browser, shop.url),
    ...(await benchLighthouse(shop.url)),
    ...(await benchResponses(browser, shop.url)),
  ])
}

export function benchWeight(): Promise<void> {
  return printFrom(async (browser, shop) => [
    await benchFirstScripts(browser, shop.url),
    ...(await benchSlowFirstVisit(browser, shop.url)),
    ...(await benchTransfers(browser, shop)),
  ])
}

export function benchDesigns(): Promise<void> {
  return printFrom(async (browser, { url }) => [
    ...(await benchLargeLogo(browser, url)),
    ...(await benchFullCart(browser, url)),
  ])
}
