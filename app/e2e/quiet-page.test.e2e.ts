import type { Page } from '@playwright/test'
import { Buyer } from './support/buyer.ts'
import { hydratedAmong } from './support/first-load.ts'
import { expect, test } from './support/fixtures.ts'

const heavyScripts = (page: Page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /\/(dexie|customise-dialog)-/.exec(name)?.[1] ?? []),
  )

test('an untouched first visit starts no database and no dialog, and still keeps the shop’s details', async ({
  page,
  buyer,
  shop,
}) => {
  const company = { legalName: 'Sample Cups SL', taxId: '', address: '', phone: '', email: '' }
  await shop.asOwner('/api/owner/settings', 'PUT', { company })
  await buyer.opensShopUntilReadyOffline()
  expect(await heavyScripts(page)).toEqual([])
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([])

  await shop.stop()
  await page.evaluate(() => scrollBy(0, 100))
  await expect.poll(async () => (await heavyScripts(page)).sort()).toEqual(['customise-dialog', 'dexie'])
  await page.goto('/disclaimer')
  await expect(page.getByRole('main')).toContainText('Sample Cups SL')
})

test.describe('the home page', () => {
  test.use({ serviceWorkers: 'block' })

  test('hydrates only the part that is tapped or typed in, and all of it for a move', async ({ page, buyer }) => {
    const hydratedCards = () => hydratedAmong(page.getByRole('article'))
    await page.goto('/')
    await expect(buyer.toast).toBeAttached()
    await page.getByRole('article', { name: 'BC55 Pint Cup' }).getByRole('button', { name: 'Customise' }).press('Enter')
    await expect(buyer.dialog).toContainText('Customise BC55 Pint Cup')
    await page.goBack()
    await expect(buyer.dialog).toBeHidden()
    expect(await hydratedCards()).toBe(1)

    await page.evaluate('window.isSamePage = true')
    await page.getByRole('link', { name: 'Design your cups' }).click()
    await expect.poll(hydratedCards).toBe(await page.getByRole('article').count())
    expect(await page.evaluate('window.isSamePage')).toBe(true)
  })

  test('is waited for by a link from another page, which lands on its anchor', async ({ page, buyer }) => {
    await page.setViewportSize({ width: 1280, height: 720 })
    await page.goto('/quality')
    await expect(buyer.toast).toBeAttached()
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Products' }).click()
    await expect(page.getByRole('heading', { name: 'Choose your cup' })).toBeInViewport()
  })

  test('shows, untouched, what has changed since it was rendered', async ({ page, shop }) => {
    const offer = page.getByText('off your order with the code')
    await page.route('**/api/shop', async (route) => {
      await expect(offer).toContainText('SAVE20')
      const list = await shop.asOwner<object>('/api/owner/price-list')
      await shop.asOwner('/api/owner/price-list', 'PUT', {
        ...list,
        codes: [{ code: 'NEW', percent: 5, isPublic: true }],
      })
      await route.continue()
    })
    await page.goto('/')
    await expect(offer).toHaveText('5% off your order with the code NEW')
  })
})

test('a rendered form starts only a few timers', async ({ page, buyer }) => {
  await page.addInitScript(() => {
    const start = setInterval
    Object.assign(window, { clocks: 0 })
    window.setInterval = (...given) => ++window.clocks && start(...given)
  })
  await page.goto('/contact')
  await expect(buyer.toast).toBeAttached()
  // The database's time limit and the service worker have theirs.
  expect(await page.evaluate('clocks')).toBeLessThan(50)
})

test('an untouched tab sends the order that another tab left waiting', async ({ context, buyer, shop }) => {
  await context.clock.install()
  await buyer.opensShopUntilReadyOffline()
  const other = new Buyer(await context.newPage())
  await context.route('**/api/orders', (route) => route.abort())
  await other.page.goto('/')
  await other.addsCups()
  await expect(buyer.button('Cart, 1 line')).toBeVisible()
  await other.checksOut()
  await other.page.close()
  await expect(buyer.indicator).toContainText('1 waiting')
  await context.unroute('**/api/orders')
  await context.clock.fastForward('01:00')
  await expect.poll(() => shop.orders(), { timeout: 90_000 }).toHaveLength(1)
})
