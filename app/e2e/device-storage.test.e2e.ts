import type { Page } from '@playwright/test'
import { type Buyer, SAMPLE_DETAILS } from './support/buyer.ts'
import { expect, test } from './support/fixtures.ts'
import type { ShopProcess } from './support/shop-process.ts'

const confirmed = (page: Page) => page.getByText('Confirmed', { exact: true })

test.use({ serviceWorkers: 'block' })

/** With no server the order fails and says why, the form stays, and the same button works once the server is back. */
async function ordersWithoutStorage(buyer: Buyer, shop: ShopProcess, cause: RegExp) {
  await buyer.addsCups()
  await buyer.opensCheckout()
  await buyer.typesDetails()
  await buyer.page.route('**/api/orders', (route) => route.abort(), { times: 1 })
  await buyer.button('Submit order').click()
  await expect(buyer.page.getByText(cause).first()).toBeVisible()
  await expect(buyer.dialog.locator('[name=email]')).toHaveValue(SAMPLE_DETAILS.email)
  await expect(buyer.page.getByText(/saved on this device|waiting/)).toHaveCount(0)

  await buyer.button('Submit order').click()
  await expect(confirmed(buyer.page)).toBeVisible()
  expect(await shop.orders()).toHaveLength(1)
}

test('when the device is full, nothing is called saved and the order goes directly', async ({
  page,
  context,
  buyer,
  shop,
}) => {
  const browser = await context.newCDPSession(page)
  await browser.send('Storage.overrideQuotaForOrigin', { origin: shop.url, quotaSize: 1 })
  await page.goto('/')
  await ordersWithoutStorage(buyer, shop, /no storage space left/)
})

const WITHOUT_INDEXED_DB = {
  missing: () => void Object.defineProperty(window, 'indexedDB', { value: undefined }),
  forbidden: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied', 'SecurityError')
    }
  },
}

for (const [how, script] of Object.entries(WITHOUT_INDEXED_DB)) {
  test(`when IndexedDB is ${how}, the cart works and the order goes directly`, async ({ page, buyer, shop }) => {
    await page.addInitScript(script)
    await page.goto('/')
    await ordersWithoutStorage(buyer, shop, /does not let the shop store anything/)
  })
}

test('a connection closed under the app reopens, and the screens stay live', async ({ page, context, buyer, shop }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype
    IDBFactory.prototype.open = function (...name) {
      const request = open.apply(this, name)
      request.addEventListener('success', () => addEventListener('background', () => request.result.close()))
      return request
    }
  })
  const closeConnections = () => page.evaluate(() => dispatchEvent(new Event('background')))
  await context.route('**/api/orders', (route) => route.abort())
  await page.goto('/')
  await buyer.addsCups()
  await closeConnections()
  await buyer.checksOut()
  await expect(buyer.indicator).toHaveText('1 waiting')
  await closeConnections()
  await context.unroute('**/api/orders')
  await expect(confirmed(page)).toBeVisible({ timeout: 120_000 })
  expect(await shop.orders()).toHaveLength(1)
})
