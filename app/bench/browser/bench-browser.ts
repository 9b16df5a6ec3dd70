import { chromium } from '@playwright/test'
import { ShopProcess } from '#e2e/support/shop-process.ts'
import { findChromium, QUIET_FLAGS } from '../../tooling/find-chromium.mjs'
import { printFigures } from '../figure.ts'
import { benchFirstScripts, benchLargestPaint } from './first-visit.ts'
import { benchLighthouse } from './lighthouse.ts'
import { benchResponses } from './responses.ts'
import { benchTransfers } from './transfers.ts'

export async function benchBrowser(): Promise<void> {
  const shop = new ShopProcess()
  await shop.start({ RATE_LIMIT: 'off' })
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
  try {
    printFigures([
      await benchFirstScripts(browser, shop.url),
      await benchLargestPaint(browser, shop.url),
      ...(await benchLighthouse(shop.url)),
      ...(await benchResponses(browser, shop.url)),
      ...(await benchTransfers(browser, shop)),
    ])
  } finally {
    await browser.close()
    await shop.dispose()
  }
}
