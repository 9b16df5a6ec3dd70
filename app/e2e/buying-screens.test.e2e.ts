import { readFile } from 'node:fs/promises'
import { textOf } from '#api/services/documents/testing/read-pdf.ts'
import { expect, test } from './support/fixtures.ts'

test.use({ serviceWorkers: 'block' })

test('the cart folds its other actions, and checkout says its figure once beside the whole form', async ({
  page,
  buyer,
}) => {
  const { dialog } = buyer
  await page.goto('/')
  await buyer.addsCups()
  await buyer.opensCart()
  const actions = dialog.locator('details :is(a, button):visible')
  await expect(actions).toHaveCount(0)
  await dialog.locator('summary', { hasText: 'Share, estimate and more' }).press('Enter')
  await expect(actions).toHaveText([/Share this cart/, /Estimate as a PDF/, /Ask for a quote/, /Empty the cart/])
  await buyer.button('Checkout').click()
  const fields = dialog.locator('form [name]:visible:not([type=checkbox])')
  await expect(fields).toHaveCount(10)
  expect(await fields.evaluateAll((all) => all.map(({ name }) => name).join(' '))).toBe(
    'name email phone businessName vatNumber address city postcode country eventDate',
  )
  expect((await dialog.innerText()).match(/€[\d.]+|—/g)).toEqual(['€365.90'])
  for (const [width, height, last] of [
    [820, 1180, 'eventDate'],
    [1180, 820, 'country'],
    [360, 740, 'vatNumber'],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(dialog.locator(`[name=${last}]`)).toBeInViewport({ ratio: 1 })
    await expect(dialog.getByText('€365.90')).toBeInViewport()
  }
})

test('checkout starts from the estimate’s destination, and the next person and the next cart do not', async ({
  page,
  shop,
  buyer,
}) => {
  const country = buyer.dialog.locator('[name=country]')
  const postcode = page.getByLabel('Delivery postcode')
  await page.goto('/')
  await buyer.addsCups()
  await buyer.opensCart()
  await buyer.choosesFromCart('Estimate as a PDF')
  await postcode.fill('13001')
  await buyer.button('Close').click()
  await expect(buyer.button('Checkout')).toBeVisible()
  await buyer.button('Close').click()
  await buyer.opensCheckout()
  await expect(buyer.dialog.locator('[name=postcode]')).toHaveValue('')
  await buyer.button('Close').click()
  await buyer.choosesFromCart('Estimate as a PDF')
  await expect(postcode).toHaveValue('')
  await page.getByRole('combobox', { name: 'Country of delivery' }).fill('Francia')
  await postcode.fill('75001')
  await buyer.button('Close').click()
  await buyer.button('Checkout').click()
  await expect(country).toHaveValue('Francia')
  await expect(buyer.dialog).toContainText('Estimate for France, 75001')
  await country.fill('Spian')
  await expect(buyer.dialog).toContainText('Estimate: the country is not known')
  await buyer.typesDetails({ country: 'Francia', postcode: '75001' })
  await buyer.button('Submit order').click()
  await expect.poll(() => shop.orders()).toMatchObject([{ countryCode: 'FR', postcode: '75001' }])
  await page.getByRole('link', { name: 'Back to home' }).click()
  await buyer.addsCups()
  await buyer.opensCheckout()
  await expect(country).toHaveValue('')
})

test('holder kits alone are never totalled as nothing', async ({ page, buyer }) => {
  const main = page.getByRole('main')
  await page.goto('/products/HOLDER')
  await buyer.button('Add to cart').click()
  await buyer.button('View cart').click()
  await expect(buyer.dialog).toContainText('Added on the pro-forma at the list price of €10.00 a box.')
  await expect(buyer.dialog).toContainText('Subtotal€0.00Total with holder kits€10.00')
  await buyer.button('Close').click()
  await buyer.checksOut({ remember: true })
  await expect(main).toContainText(/Confirmed.*Total amount€10\.00.*a box\.Total with holder kits€10\.00/)
  const saving = page.waitForEvent('download')
  await buyer.button('Save the PDF').click()
  const pdf = textOf(await readFile(await (await saving).path()))
  expect(pdf).toContain('Total with holder kits €10.00')
  expect(pdf).not.toContain('€0.00')
  await page.getByRole('link', { name: 'Follow this order' }).click()
  await expect(main).toContainText('With holder kits, before VAT and shipping€10.00')
  await buyer.button('Order again').click()
  await expect(buyer.dialog).toContainText('Last time€10.00Today€10.00')
  await page.goto('/my-orders')
  await expect(main).toContainText('1 box · €10.00')
})

test('on a phone, the choices have more than half of the customise dialog', async ({ page, buyer }) => {
  const steps = buyer.dialog.locator('div:has(> [role=radiogroup]):has(h3)')
  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto('/')
  await buyer.customises()
  await expect(buyer.dialog.getByText('€365.90 900 cups')).toBeInViewport()
  expect((await steps.boundingBox()).height).toBeGreaterThan(0.6 * 740)
  await buyer.button('Turn the cup').click()
  await expect(buyer.button('Save as picture')).toBeInViewport({ ratio: 1 })
  expect((await steps.boundingBox()).height).toBeGreaterThan(0.55 * 740)
})

test('My orders shows an order on its first screen, whatever it has to explain', async ({ page, shop, buyer }) => {
  await page.goto('/')
  await buyer.addsCups()
  await page.route(`${shop.url}/api/orders`, (route) => route.abort())
  await buyer.checksOut()
  await page.getByRole('main').getByRole('link', { name: 'My orders' }).click()
  await expect(page.getByText(/Open this app again|Is one of these yours/)).toHaveCount(2)
  for (const [width, height] of [
    [360, 740],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height })
    await expect(page.getByRole('heading', { name: /^ORD-/ })).toBeInViewport({ ratio: 1 })
  }
})
