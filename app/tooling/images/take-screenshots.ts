/** Takes the manifest's and the README's screenshots of the last build. */
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { serveBullcup } from '#api/testing/bullcup-process.ts'
import { Buyer } from '#e2e/support/buyer.ts'
import { Designer } from '#e2e/support/designer.ts'
import { unlockPanel } from '#e2e/support/owner.ts'
import { OWNER_PASSWORD } from '#e2e/support/shop-process.ts'
import { findChromium, QUIET_FLAGS } from '../find-chromium.mjs'
import { savePicture } from './save-picture.ts'

const WIDE = { width: 1280, height: 800 }

async function photographShop(page: Page, url: string): Promise<void> {
  const buyer = new Buyer(page)
  for (const [name, size] of Object.entries({ narrow: { width: 540, height: 1110 }, wide: WIDE })) {
    await page.setViewportSize(size)
    await buyer.opensShopUntilReadyOffline(url)
    await savePicture(`public/screenshots/${name}.png`, await page.screenshot())
  }
  await buyer.customises({ product: 'BC55 Pint Cup', cup: 'Blue', ink: 'White' })
  const designer = new Designer(page)
  await designer.opens()
  await designer.writes('Sample Fest', { font: 'Anton', curve: 60 })
  await designer.addsDeposit('2 €')
  await designer.deselects()
  await page.screenshot({ path: 'docs/images/customise.jpg', quality: 85 })
}

async function photographPanel(page: Page, url: string): Promise<void> {
  await unlockPanel(page, `${url}/stats/orders/BC-${new Date().getFullYear()}-00001`)
  await page.getByRole('button', { name: 'Dismiss notification' }).click()
  await page.getByRole('heading', { name: 'Progress' }).waitFor()
  await page.screenshot({ path: 'docs/images/inbox.jpg', quality: 85 })
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' })
  for (const [photograph, words] of [
    [photographShop, []],
    [photographPanel, ['demo']],
  ] as const) {
    const cwd = await mkdtemp(join(tmpdir(), 'bullcup-'))
    const server = await serveBullcup({ cwd, env: { OWNER_PASSWORD } }, [...words])
    await photograph(page, server.url).finally(() => server.stop())
    await rm(cwd, { recursive: true })
  }
} finally {
  await browser.close()
}
