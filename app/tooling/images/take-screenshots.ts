/** Takes the manifest's and the manual's screenshots of the last build. It needs Chromium and Ghostscript. */
import { execFileSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import sharp from 'sharp'
import { serveBullcup } from '#api/testing/bullcup-process.ts'
import { OWNER_PASSWORD } from '#api/testing/password.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { Buyer } from '#e2e/support/buyer.ts'
import { Designer } from '#e2e/support/designer.ts'
import { enterPassword } from '#e2e/support/owner.ts'
import { findChromium, QUIET_FLAGS } from '../find-chromium.mjs'
import { savePicture } from './save-picture.ts'

const WIDE = { width: 1280, height: 800 }
const PINT = 4

async function photographShop(page: Page, url: string): Promise<void> {
  const buyer = new Buyer(page)
  for (const [name, size] of Object.entries({ narrow: { width: 540, height: 1110 }, wide: WIDE })) {
    await page.setViewportSize(size)
    await buyer.opensShopUntilReadyOffline(url)
    await savePicture(`public/screenshots/${name}.png`, await page.screenshot())
  }
  await buyer.customises({ product: 'BC55 Pint Cup', cup: 'Clear', ink: 'Black' })
  const designer = new Designer(page)
  await designer.opens()
  await designer.startsFrom('Festival')
  await designer.button('Beer').click()
  await designer.element('SAMPLE').click()
  await designer.settles()
  await savePicture('docs/images/designer.jpg', await page.screenshot())
}

async function openPanel(page: Page, url: string): Promise<void> {
  await page.goto(url)
  await enterPassword(page)
  await page.locator('main nav').first().waitFor()
  await page.getByText('Access granted').waitFor({ state: 'hidden' })
}

/** The film of a pint that is ready to print. Its first line is the film's first page. */
async function photographFilm(page: Page, url: string, orders: InboxOrder[]): Promise<void> {
  const order = orders.find(({ state, items }) => state === 'approved' && items[0]?.productId === PINT)
  if (!order) throw new Error('The demo has no approved order of pints')
  const film = await page.request.get(`${url}/api/owner/orders/${order.id}/film.pdf`)
  const options = ['-q', '-sDEVICE=png16m', '-r200', '-dLastPage=1', '-o', '-', '-']
  const sheet = sharp(execFileSync('gs', options, { input: await film.body() }))
  await savePicture('docs/images/film.jpg', sheet.resize({ ...WIDE, fit: 'contain', background: '#e4dcc9' }))
}

/** Both sides of an order whose buyer has a mock-up to approve, and writes first. */
async function photographOrder(page: Page, url: string, orders: InboxOrder[]): Promise<void> {
  const order = orders.find(({ state, balanceCents }) => state === 'mockup_sent' && balanceCents !== 0)
  if (!order) throw new Error('The demo has no unpaid order that awaits approval')
  await page.goto(`${url}/order#${order.trackingToken}`)
  await page.locator('#review img').last().waitFor()
  await page.getByText('Ready for offline use').first().waitFor()
  await savePicture('docs/images/buyer-page.jpg', await page.screenshot())

  const text = 'A sample message: could you add two more boxes before you print?'
  const headers = { Authorization: `Bearer ${order.trackingToken}` }
  await page.request.post(`${url}/api/tracking/messages`, { headers, data: { text } })
  await openPanel(page, `${url}/stats/orders/${order.id}`)
  await page.getByText(text).filter({ visible: true }).first().waitFor()
  await savePicture('docs/images/owner-order.jpg', await page.screenshot())
}

async function photographPanel(page: Page, url: string): Promise<void> {
  await openPanel(page, `${url}/stats/board`)
  await page.getByText('At risk').first().waitFor()
  await savePicture('docs/images/board.jpg', await page.screenshot())
  const orders: InboxOrder[] = (await (await page.request.get(`${url}/api/owner/orders?limit=100`)).json()).items
  await photographFilm(page, url, orders)
  await photographOrder(page, url, orders)
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' })
  page.setDefaultTimeout(90_000)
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
