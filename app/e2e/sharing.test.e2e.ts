import { readFile } from 'node:fs/promises'
import { textOf } from '#api/services/documents/testing/read-pdf.ts'
import { scanPdf } from '#api/services/documents/testing/scan-pdf.ts'
import { DEFAULT_PRICE_LIST } from '#domain/pricing/price-list.ts'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { Buyer } from './support/buyer.ts'
import { test } from './support/designer.ts'
import { BRIEF } from './support/festival.ts'
import { expect, watchForFaults } from './support/fixtures.ts'
import { expectTwinOrders } from './support/sharing.ts'

/** Three boxes of red BC35 with 200 lanyards, and two boxes of holders. */
const LINK = '/shared-cart#1-2.3632485c-6.2-79rv'

test('two designs are shared offline, and another device orders the same film, though the link then ends', async ({
  page,
  context,
  browser,
  shop,
  buyer,
  designer,
  faults,
}) => {
  async function savedPdf() {
    const saving = page.waitForEvent('download')
    await buyer.button('Save the PDF').click()
    return readFile(await (await saving).path())
  }
  await buyer.opensShopUntilReadyOffline()
  await context.setOffline(true)
  for (const draw of [() => designer.takes(BRIEF.sponsor), () => designer.startsFrom('Festival')]) {
    await buyer.customises()
    await designer.opens()
    await draw()
    await designer.finishes()
    await buyer.addsToCart()
  }
  await buyer.opensCart()
  await buyer.choosesFromCart('Share this cart')
  await buyer.button('Create the link').dblclick()
  await expect(buyer.dialog).toContainText('Not live yet')
  const link = await buyer.dialog.getByLabel('Link', { exact: true }).inputValue()
  await buyer.button('Close').click()
  await buyer.choosesFromCart('Estimate as a PDF')
  expect((await scanPdf(await savedPdf()))?.text).toBe(link)

  await page.reload()
  await buyer.checksOut({ eventDate: '2099-06-12', name: 'Δείγμα' })
  await expect(page.getByRole('main')).toContainText(/Business nameSample Festival.*Event date12 June 2099/)
  await expect(buyer.indicator, 'the link and the order, whatever their files').toContainText('2 waiting')
  const waiting = textOf(await savedPdf())
  expect(waiting).toMatch(/ORD-\d+.*12 June 2099.*sample-sponsor\.svg.*€731\.80.*not sent yet/)
  // The Greek name is drawn as a picture, since the shop's type would set it as question marks.
  expect(waiting).not.toContain('?')

  const laptop = await browser.newPage({ viewport: { width: 1180, height: 820 } })
  watchForFaults(laptop.context(), faults)
  const colleague = new Buyer(laptop)
  await laptop.goto(link)
  await expect(laptop.getByRole('heading', { level: 1 })).toHaveText('This cart is still on its way')
  await expect(colleague.button('Add to cart')).toBeHidden()
  await context.setOffline(false)
  await expect(laptop.getByRole('img', { name: /^Preview of/ }).locator('canvas')).toHaveCount(2)
  await expectAccessible(laptop)
  await colleague.button('Add to cart').dblclick()
  await expect(colleague.toast).toContainText('Added to cart')

  // Its maker gets a link again. The next person, with the same cart, gets and ends only their own.
  const field = colleague.dialog.getByLabel('Link', { exact: true })
  await colleague.opensCart()
  await colleague.choosesFromCart('Share this cart')
  await colleague.button('Create the link').click()
  const earlier = await field.inputValue()
  for (const name of ['Share this cart', 'Your cart'])
    await laptop.getByRole('dialog', { name }).getByLabel('Close').click()
  await colleague.opensCart()
  await colleague.choosesFromCart('Share this cart')
  await expect(field).toHaveValue(earlier)
  await expect(colleague.dialog).toContainText('Live until')
  await colleague.isAwayFor(6)
  await expect(field).toBeHidden()
  await expect(colleague.button('End the link')).toBeHidden()
  await colleague.button('Create the link').click()
  expect(await field.inputValue()).not.toBe(earlier)
  await colleague.button('End the link').click()
  await laptop.getByRole('dialog', { name: 'End this link?' }).getByRole('button', { name: 'End the link' }).click()
  await expect(colleague.button('Create the link')).toBeVisible()
  await expect(colleague.dialog.and(laptop.locator(':focus-within'))).toBeVisible()

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thank you. We have your order.')
  expect(textOf(await savedPdf())).toMatch(/BC-\w+.*has received this order/)
  await page.goto('/my-orders')
  await expect(page.getByRole('main').getByText('Live until')).toHaveCount(1)
  await expect(page.getByRole('heading', { name: 'Shared cart' }).locator('..')).toContainText('BC35: 6 boxes')
  expect(await page.getByRole('main').innerHTML()).not.toMatch(/shared-cart#|sample-sponsor|<canvas/)
  await buyer.button('Forget my details').click()
  await buyer.dialog.getByRole('button', { name: 'Forget my details' }).click()
  await expect(page.getByRole('main')).not.toContainText('BC35: 6 boxes')
  const gate = page.getByLabel('To end a link, paste it here')
  await gate.fill(LINK)
  await expect(page.getByText('That is not one of these links.')).toBeVisible()
  await expect(buyer.button('End the link')).toBeHidden()
  await gate.fill(`Look: ${link} thanks`)
  await buyer.button('End the link').click()
  await buyer.dialog.getByRole('button', { name: 'End the link' }).click()
  await expect(page.getByRole('heading', { name: 'Shared cart' })).toBeHidden()
  await expect(page.getByRole('main')).toBeFocused()
  await laptop.reload()
  await expect(laptop.getByRole('heading', { level: 1 })).toHaveText('This link has ended')
  await colleague.checksOut()
  await expectTwinOrders(shop)
  await laptop.close()
})

test('offline, a cart with no design becomes a link whose lines are offered and never replace a cart', async ({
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
  await buyer.choosesFromCart('Share this cart')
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
  await page.reload()
  await buyer.button('View cart').click()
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
