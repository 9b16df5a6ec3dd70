import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { unfold, unlockPanel } from './support/owner.ts'
import { OrderDesk, postOrder } from './support/workflow.ts'

test.use({ serviceWorkers: 'block', viewport: { width: 360, height: 740 } })

test('cups go to a venue abroad, and are ordered again for another', async ({ shop, page, buyer }) => {
  const { dialog } = buyer
  async function typesVenue(parts: Record<string, string>) {
    for (const [part, value] of Object.entries(parts)) await dialog.locator(`[name="delivery.${part}"]`).fill(value)
  }
  await page.goto('/')
  await buyer.addsCups()
  await buyer.opensCheckout()
  await buyer.typesDetails({ country: 'Eesti', phone: '5123456', postcode: '10111' })
  await expect(dialog.getByText('Understood as: Estonia')).toBeVisible()
  await dialog.getByText('Delivery address, note and more').click()
  await dialog.getByLabel('Purchase order number').fill('PO-7')
  await typesVenue({ address: '2 Sample Quay', country: 'IR', postcode: 'D02 X285' })
  await expect(dialog.getByText('Iran? Please check')).toBeVisible()
  await buyer.button('Submit order').click()
  await expect(dialog.getByLabel('Delivery city')).toBeFocused()
  await expect(dialog.getByText('Please enter your city/village')).toBeVisible()
  await expectAccessible(page)
  await typesVenue({ country: 'Éire', city: 'Dublin' })
  await dialog.getByLabel('Remember my details').check()
  await buyer.button('Submit order').click()
  await expect(page.getByRole('main')).toContainText('Delivery address2 Sample Quay, D02 X285 Dublin, Éire')

  await page.goto('/my-orders')
  await buyer.button('Order again for another venue').click()
  await expectNoOverflow(page)
  await expect(dialog.getByLabel('Delivery street and number')).toBeInViewport()
  await expect(dialog.getByLabel('Delivery street and number')).toBeEmpty()
  await typesVenue({ address: '3 Sample Avenue', country: 'France', postcode: '75001', city: 'Paris' })
  await buyer.button('Submit order').click()
  const same = { phone: '+372 5123456', purchaseOrder: 'PO-7', totalCents: 36_590 }
  await expect
    .poll(async () => (await shop.orders()).toSorted((a, b) => a.sequence - b.sequence))
    .toMatchObject([
      { ...same, delivery: { city: 'Dublin' } },
      { ...same, delivery: { city: 'Paris' } },
    ])
})

test('the owner sees the venue, its VAT and a name that the PDF would spoil', async ({ shop, page }) => {
  const delivery = { address: '2 Sample Road', city: 'Funchal', postcode: '9000-018', country: 'Portugal' }
  const { id } = await postOrder(shop, { businessName: '样品公司', vatNumber: 'BG800000008', delivery })
  const desk = new OrderDesk(page)
  await unlockPanel(page, `/stats/orders/${id}`)
  await unfold(page, 'Delivery and references')
  await expect(page.getByText('2 Sample Road, 9000-018 Funchal, Portugal')).toBeVisible()
  await desk.opens('Correct')
  await desk.dialog.getByLabel('Country', { exact: true }).fill('Sverige')
  await expect(desk.dialog.getByText('Understood as: Sweden')).toBeVisible()
  await page.keyboard.press('Tab')
  await desk.confirms()
  await desk.opens('Prepare the pro-forma')
  await expect(desk.dialog.getByText('900 cups')).toBeVisible()
  await expect(desk.dialog.getByText('The PDF may show')).toContainText('样品公司')
  await expect(desk.dialog.getByLabel('VAT rate (%)')).toHaveValue('22')
  await expect(desk.dialog.getByText('BG800000008 was not checked')).toBeVisible()
})
