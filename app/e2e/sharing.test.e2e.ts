import { DEFAULT_PRICE_LIST } from '#domain/pricing/price-list.ts'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'

/** Three boxes of red BC35 with 200 lanyards, and two boxes of holders. */
const LINK = '/shared-cart#1-2.3632485c-6.2-79rv'

test('offline, a cart becomes a link whose lines are offered and never replace a cart', async ({
  page,
  context,
  shop,
  buyer,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.setViewportSize({ width: 320, height: 640 })
  await buyer.opensShopUntilReadyOffline()
  await shop.stop()
  await buyer.addsCups({ cup: 'Pink' })
  await buyer.opensCart()
  await buyer.button('Share this cart').click()
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await expectAccessible(page)
  await expectNoOverflow(page)
  await buyer.button('Copy link').click()
  await expect(buyer.toast).toContainText('Link copied')

  await page.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/BC35.*€365\.90.*Pink.*485 C/])
  await expectAccessible(page)

  await page.goto(LINK)
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(2)
  await expectNoOverflow(page)
  await buyer.button('Add to cart').dblclick()
  await expect(buyer.toast).toContainText('Added to cart')
  await buyer.opensCart()
  await expect(buyer.dialog.getByRole('listitem')).toHaveText([/Pink/, /€415\.90.*Red/, /Holder.*2 boxes/])
})

test('a link that was cut short says so and offers nothing', async ({ page, buyer }) => {
  await page.goto(LINK.slice(0, -9))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link is damaged')
  await expect(buyer.button('Add to cart')).toBeHidden()
  await expectAccessible(page)

  await page.goto('/shared-cart')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link holds no cart')
})

test('a product that was withdrawn since is named and left out', async ({ page, shop }) => {
  const products = DEFAULT_PRICE_LIST.products.map((product) => ({ ...product, withdrawn: product.id === 2 }))
  await shop.asOwner('/api/owner/price-list', 'PUT', { ...DEFAULT_PRICE_LIST, products })
  await page.goto(LINK)
  await expect(page.getByText('No longer offered, and left out: BC35')).toBeVisible()
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Holder/])
})
