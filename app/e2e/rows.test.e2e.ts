import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { copyFirstRow } from './support/long-cart.ts'
import { unlockPanel } from './support/owner.ts'

test.use({ serviceWorkers: 'block' })

test('48,000 pints with lanyards are one row from the dialog to the inbox', async ({ shop, page, buyer }) => {
  const rows = buyer.dialog.getByRole('listitem')
  async function type(field: string, text: string) {
    await buyer.dialog.getByRole('textbox', { name: field, exact: true }).first().fill(text)
    await page.keyboard.press('Enter')
  }
  await page.setViewportSize({ width: 320, height: 740 })
  await page.goto('/')
  await buyer.button('Use this code').click()
  await expect(buyer.toast).toContainText('Your 20% discount has been applied!')

  await buyer.customises({ product: 'BC55 Pint Cup' })
  await type('Cups', '4,5')
  await buyer.button('Add to cart').click()
  await expect(buyer.dialog).toContainText('Type a whole number, from 1.')
  await type('Cups', '47.900')
  await expect(buyer.dialog).toContainText('Rounded up to whole boxes of 300.')
  await buyer.chooses('Holder type', /^Clip with Lanyard/)
  await type('Another number of holders', '1 200')
  await expect(buyer.dialog.getByRole('definition')).toHaveText(['€18,687.40', '€300.00', '€18,987.40'])
  await expectNoOverflow(page)
  await expectAccessible(page)
  await buyer.addsToCart()

  await buyer.button('Cart, 1 line').click()
  await type('Boxes', '10001')
  await expect(rows).toContainText('This order has room for 10,000 boxes here.')
  await buyer.button('One box fewer').click()
  await expect(rows).toContainText(/159 boxes · 47,700 cups.*this line costs €18.21 less/)
  await type('Boxes', '160')

  await buyer.button('Duplicate BC55 Pint Cup').click()
  await buyer.chooses('Cup colour', 'Pink')
  await buyer.button('Add to cart').click()
  await expect(rows).toContainText([/160 boxes.*Clear/, /160 boxes.*Pink/])
  await buyer.button('Undo').click()
  await expect(rows).toHaveCount(1)
  await buyer.choosesFromCart('Empty the cart')
  await expect(buyer.dialog).toContainText('Your cart is empty')
  await buyer.button('Undo').click()
  const row = /€18,987.40160 boxes · 48,000 cups.*Clip with Lanyard × 1,200/
  await expect(rows).toContainText([row])
  await expectNoOverflow(page)
  await expectAccessible(page)

  await buyer.button('Close').click()
  await buyer.checksOut()
  await expect(page.getByRole('listitem').filter({ hasText: 'BC55' })).toContainText([row])
  await expect.poll(() => shop.orders()).toMatchObject([{ items: [{ quantity: 160 }], totalCents: 1_518_992 }])
  const [{ id }] = await shop.orders()
  await page.getByRole('link', { name: /Follow/ }).click()
  await expect(page.getByRole('listitem').filter({ hasText: 'BC55' })).toHaveText([row])
  await unlockPanel(page, `/stats/orders/${id}`)
  await expect(page.getByRole('listitem').filter({ hasText: 'BC55' })).toHaveText([row, /Line 1 · BC55(?!.*Line 2)/])
})

test('a cart of 40 rows renders its first, and the rest for the keyboard, a scroll or the printer', async ({
  page,
  buyer,
}) => {
  const rows = buyer.dialog.getByRole('listitem')
  await page.goto('/')
  await buyer.addsCups()
  await copyFirstRow(page, 40)
  await buyer.opensCart()
  await expect(rows).toHaveCount(16)
  await rows
    .last()
    .getByRole('button', { name: /^Remove/ })
    .focus()
  await expect(rows).toHaveCount(40)
  await buyer.button('Close').click()

  await buyer.opensCart()
  await expect(rows).toHaveCount(16)
  const more = buyer.dialog.locator('summary')
  await more.focus()
  await expect(rows).toHaveCount(40)
  await expect(more).toBeInViewport()
  await expect(rows.last()).toContainText('189 ml')
  await rows
    .nth(38)
    .getByRole('button', { name: /^Remove/ })
    .click()
  await expect(buyer.button('Undo')).toBeFocused()
  await expect(buyer.button('Undo')).toBeInViewport()
  await expect(rows.last()).toBeInViewport()
  await page.keyboard.press('Enter')
  await expect(rows).toHaveCount(40)
  await expect(buyer.dialog).toBeFocused()

  const far = rows.nth(29)
  await far.getByRole('button', { name: /^Edit/ }).click()
  await buyer.chooses('Cup colour', 'Pink')
  await buyer.button('Save changes').click()
  await expect(far).toContainText('Pink')
  await expect(far).toBeInViewport({ ratio: 0.9 })
  await expect(far).toBeFocused()

  await buyer.button('Close').click()
  await buyer.checksOut()
  const ordered = page.getByRole('listitem').filter({ hasText: 'BC35' })
  await expect(ordered).toHaveCount(16)
  await page.pdf()
  await expect(ordered).toHaveCount(40)
})
