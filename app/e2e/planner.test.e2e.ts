import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'

test('offline, the planner fills the cart with the cheapest lines', async ({ page, shop, buyer }) => {
  await buyer.opensShopUntilReadyOffline()
  await shop.stop()
  await page.goto('/planner')
  await page.getByLabel('Attendees a day').fill('1.200')
  await page.getByLabel('Large beers').fill('0')
  await page.getByLabel('Cups per attendee a day').fill('2')
  await page.getByLabel('Cup colour').selectOption('Green')

  const plan = page.getByRole('region', { name: 'Your plan' })
  await expect(plan).toContainText('2,640 cups')
  await expect(plan).toContainText('Cheapest as lines of 7 + 2 boxes')
  await expectAccessible(page)
  await page.reload()
  await expect(plan).toContainText('€925.20')

  await plan.getByRole('button', { name: 'Add to cart' }).click()
  await plan.getByRole('button', { name: 'View cart' }).click()
  await expect(buyer.dialog.getByRole('listitem')).toHaveText([/€660\.60.*Green/, /€264\.60.*Green/])
})

test('the planner says what is missing, and leads a huge event to a quote', async ({ page, buyer }) => {
  const plan = page.getByRole('region', { name: 'Your plan' })
  await page.setViewportSize({ width: 320, height: 640 })
  await buyer.opensShopUntilReadyOffline('/planner')
  await page.getByLabel('Days').fill('2.5')
  await expect(page.getByText('Enter a whole number from 1 to 60')).toBeVisible()
  await expect(plan).toContainText('Enter attendees and days')
  await expectAccessible(page)

  await page.getByLabel('Days').fill('3')
  await page.getByLabel('Attendees a day').fill('100 000')
  await expect(plan).toContainText('more than one order can hold')
  await expect(buyer.button('Add to cart')).toBeHidden()
  await expectNoOverflow(page)
  await plan.getByRole('link', { name: 'Get a quote' }).click()
  await expect(page.getByLabel('Number of cups')).toHaveValue('1320000')
  await expect(page.getByLabel('Message', { exact: true })).toHaveValue(/396,000 × BC35 \+ 924,000 × BC55/)
})
