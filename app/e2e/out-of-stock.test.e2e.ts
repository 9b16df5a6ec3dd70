import { expect, test } from './support/fixtures.ts'
import { unlockPanel } from './support/owner.ts'

test.use({ serviceWorkers: 'block' })

test('a colour that runs out cannot be chosen, and the cart and the planner say so', async ({ page, buyer }) => {
  await page.goto('/')
  await buyer.addsCups()
  await unlockPanel(page, '/stats/prices')
  const prices = page.locator('details').filter({ hasText: 'BC35 Mix Cup' }).first()
  await prices.locator('summary').first().click()
  await prices.getByRole('group', { name: 'Out of stock' }).getByLabel('Clear').check()
  await Promise.all([page.waitForResponse(/price-list/), buyer.button('Save').click()])
  await expect(prices).toContainText('Out of stock: Clear')

  await page.goto('/planner')
  await expect(page.getByText('Out of stock in this colour, and left out of the plan: BC35')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Your plan' })).toContainText('BC45')
  await expect(page.getByRole('region', { name: 'Your plan' })).not.toContainText('BC35')

  await buyer.opensCart()
  await expect(buyer.dialog).toContainText('This cup colour is out of stock')
  await buyer.button('Edit BC35 Mix Cup').click()
  await expect(page.getByRole('radio', { name: 'Clear Out of stock' })).toBeDisabled()
  await buyer.chooses('Cup colour', 'Blue')
  await buyer.button('Save changes').click()
  await expect(page.getByRole('dialog', { name: 'Your cart' })).toContainText('Blue')
  await expect(buyer.dialog).not.toContainText('out of stock')
})
