import { readFile } from 'node:fs/promises'
import type { Page, Route } from '@playwright/test'
import { Buyer } from './support/buyer.ts'
import { expect, test } from './support/fixtures.ts'
import { panelLink, unlockPanel } from './support/owner.ts'

const ORDERS = '**/api/orders'
const WAITING = 'Your order is saved on this device and not sent yet'
const LOGIN_PAGE = { contentType: 'text/html', body: '<h1>Log in to the Wi-Fi</h1>' }

const headline = (page: Page) => page.getByRole('heading', { level: 1 })
const confirmed = (page: Page) => page.getByText('Confirmed', { exact: true })

// Without a service worker there is no Background Sync, as on an iPad: the page alone has to deliver.
test.use({ serviceWorkers: 'block' })
test.beforeEach(({ page }) => page.goto('/'))

const FIRST_ANSWERS: Record<string, (route: Route) => Promise<unknown> | undefined> = {
  'a Wi-Fi login page': (route) => route.fulfill(LOGIN_PAGE),
  'a redirect': (route) => route.fulfill({ status: 302, headers: { Location: '/quality' } }),
  'a proxy’s 413': (route) => route.fulfill({ ...LOGIN_PAGE, status: 413 }),
  'an answer dropped after the order was stored': (route) => route.fetch().then(() => route.abort()),
  'a request that hangs': () => undefined,
}

for (const [fault, answer] of Object.entries(FIRST_ANSWERS)) {
  test(`after ${fault} the order waits, and then arrives once by itself`, async ({ page, context, buyer, shop }) => {
    let isFaulty = true
    const met: unknown[] = []
    await context.route(ORDERS, async (route) => (isFaulty ? met.push(await answer(route)) : route.continue()))
    await page.clock.install()
    await buyer.addsCups()
    await buyer.checksOut()
    await expect.poll(() => met.length).toBeGreaterThan(0)
    await expect(headline(page)).toHaveText(WAITING)
    isFaulty = false
    await page.clock.fastForward('00:20')
    await expect(confirmed(page)).toBeVisible({ timeout: 120_000 })
    expect(await shop.orders()).toHaveLength(1)
  })
}

test('one cart submitted twice over from two tabs, which both then send it, is one order', async ({
  context,
  buyer,
  shop,
}) => {
  await buyer.addsCups()
  const buyers = [buyer, new Buyer(await context.newPage())]
  await buyers[1].page.goto('/')
  for (const each of buyers) {
    // Without locks, only the server's key check stands between two tabs and two orders.
    await each.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'))
    await each.page.reload()
    await each.opensCheckout()
    await each.typesDetails()
  }
  const held: Route[] = []
  await context.route(ORDERS, async (route) => {
    if (held.push(route) >= 2) await Promise.allSettled(held.map((request) => request.continue()))
  })
  const buttons = await Promise.all(buyers.map((each) => each.button('Submit order').elementHandle()))
  await Promise.all(
    buttons.map((button) => button?.evaluate((submit: HTMLElement) => [submit.click(), submit.click()])),
  )

  await expect.poll(() => held.length).toBeGreaterThan(0)
  for (const { page } of buyers) await page.goto('/my-orders')
  for (const { page } of buyers) await expect(confirmed(page)).toHaveCount(1)
  expect(held.length).toBeGreaterThanOrEqual(2)
  expect(await shop.orders()).toHaveLength(1)
})

test('a refused order is shown with its cause, holds up no other, and is corrected', async ({
  page,
  context,
  buyer,
  shop,
}) => {
  await context.route(ORDERS, (route) => route.abort())
  for (const city of ['Refused', 'Valencia']) {
    await page.goto('/')
    await buyer.addsCups()
    await buyer.checksOut({ city, remember: true })
  }
  await context.route(ORDERS, (route) =>
    route.continue({ postData: route.request().postData()?.replace('Refused', '') }),
  )
  await page.goto('/my-orders')
  await expect(page.getByText('Please enter your city/village')).toBeVisible()
  const causes = page.getByRole('list').filter({ hasText: 'Please enter your city/village' }).last()
  await expect(causes).toHaveText('Please enter your city/village')
  await expect(confirmed(page)).toHaveCount(1)

  await buyer.button('Correct and resend').click()
  await expect(buyer.dialog.locator('[name=city]')).toHaveValue('Refused')
  await buyer.dialog.locator('[name=city]').fill('Alicante')
  await buyer.button('Submit order').click()
  await expect(headline(page)).toHaveText('Thank you. We have your order.')
  expect(await shop.orders()).toMatchObject([{ city: 'Alicante' }, { city: 'Valencia' }])
})

test('an order rescued as a file is not doubled when its tablet connects', async ({ page, context, buyer, shop }) => {
  await context.route(ORDERS, (route) => route.abort())
  await buyer.addsCups()
  await buyer.checksOut({ businessName: 'Σοφία Żółć 🎉' })
  await page.goto('/my-orders')
  await page.getByText('No signal at all?').click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    buyer.button('Save waiting orders as a file').click(),
  ])
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer: await readFile(await download.path()),
  }

  await unlockPanel(page, '/stats/settings')
  await page.locator('input[type=file]').setInputFiles(file)
  await expect(buyer.dialog).toContainText('Imported')
  await page.keyboard.press('Escape')
  await panelLink(page, 'Inbox').click()
  await expect(page.getByText('Σοφία Żółć 🎉')).toBeVisible()
  await context.unroute(ORDERS)
  await page.goto('/my-orders')
  await expect(confirmed(page)).toBeVisible()
  expect(await shop.orders()).toHaveLength(1)
})
