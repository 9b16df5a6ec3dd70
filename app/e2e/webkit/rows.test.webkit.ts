import { test } from './fixtures.ts'

test('a typed quantity counts when the next tap is on a button', async ({ webkit, buyer }) => {
  await webkit.goto('/')
  await buyer.customises()
  await buyer.dialog.find('[aria-label=Cups]').fill('48 000')
  await buyer.addsToCart()
  await webkit.find('header [aria-label^=Cart]').click()
  await buyer.dialog.shows('160 boxes · 48,000 cups')
  await buyer.dialog.find('[aria-label=Boxes]').fill('14')
  await buyer.dialog.button('Checkout').click()
  await buyer.dialog.shows('14 boxes · 4,200 cups')
})
