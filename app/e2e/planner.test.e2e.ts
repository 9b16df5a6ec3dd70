import type { Page } from '@playwright/test'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { MessageForm, SAMPLE_MESSAGES } from './support/message-form.ts'

test.use({ serviceWorkers: 'block' })

const YEAR = new Date().getFullYear() + 1
const WASHING = { from: `${YEAR}-07-09`, to: `${YEAR}-07-11`, cupsPerDay: 22_800 }

const planOn = (page: Page) => page.getByRole('region', { name: 'Your plan' })

async function planFestival(page: Page, attendees = '6.000') {
  await page.getByLabel('Attendees a day').fill(attendees)
  await page.getByLabel('Days', { exact: true }).fill('3')
  await page.getByLabel('Cocktails').fill('2')
}

async function askForWashing(page: Page) {
  await page.getByLabel('Ask Bullcup to quote the washing').check()
  await expect(planOn(page)).toContainText('enter the first day')
  await page.getByLabel('First day of the event').fill(WASHING.from)
}

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, a festival is sized for its busiest day, and is ordered with its washing', async ({
    page,
    shop,
    buyer,
  }) => {
    const plan = planOn(page)
    const action = (name: string) => plan.getByRole('button', { name })
    await buyer.opensShopUntilReadyOffline()
    await shop.stop()
    await page.goto('/planner')
    await planFestival(page, '7000')
    await page.getByText('Gold', { exact: true }).click()
    await action('Add to cart').click()
    await expect(action('View cart')).toBeVisible()

    await planFestival(page)
    await askForWashing(page)
    await expect(plan).toContainText('4.8 per attendee28,800 cups')
    await expect(plan).toContainText('The deposit brings in €3,600.00')
    await expectAccessible(page)
    await action('Update the cart').click()
    await expect(action('View cart')).toBeVisible()
    await page.reload()
    await action('View cart').click()
    await expect(buyer.dialog.getByRole('listitem')).toHaveText([
      /BC35|Bullcup ?35/,
      /BC45|Bullcup ?45/,
      /BC55|Bullcup ?55/,
    ])
    await expect(buyer.dialog).toContainText('22,800 cups a day')

    await buyer.button('Close').click()
    await buyer.checksOut()
    await page.goto('/planner')
    await expect(action('Add to cart')).toBeVisible()
    await shop.start()
    await page.reload()
    await expect.poll(() => shop.orders()).toMatchObject([{ washing: WASHING }])
  })
})

test('a plan and My orders add their cups once, and a repeat keeps its code but not its washing', async ({
  page,
  buyer,
}) => {
  const rows = buyer.dialog.getByRole('listitem')
  const keepAndAdd = buyer.button('Keep them and add the plan')
  await page.goto('/')
  await buyer.button('Use this code').click()
  await buyer.addsCups({ product: 'BC30', cup: 'Red', ink: 'White' })
  await buyer.button('Open menu').click()
  await buyer.dialog.getByRole('link', { name: 'Planner' }).click()
  await planFestival(page)
  await askForWashing(page)
  await keepAndAdd.click()
  await expect(keepAndAdd).toBeHidden()
  await buyer.checksOut({ remember: true })
  await expect(page.getByText('Confirmed')).toBeVisible()

  await page.goto('/my-orders')
  await buyer.button('Order again').click()
  await expect(buyer.toast).toContainText("Last time's washing is not included")
  await buyer.opensCart()
  await expect(buyer.dialog).toContainText('SAVE20')
  await rows.first().getByRole('button', { name: 'One box fewer' }).click()
  await expect(rows).toHaveText([/BC30.*2 boxes.*Red.*White/, /BC35/, /BC45/, /BC55/])
  const before = await rows.allTextContents()
  await buyer.button('Close').click()
  await buyer.button('Order again').click()
  await expect(buyer.toast).toContainText('These cups are in your cart already.')
  await buyer.opensCart()
  await expect(rows).toHaveText(before)
})

test('a second quote carries only the second plan, even one that no order can hold', async ({ page, shop, buyer }) => {
  const plan = planOn(page)
  const writer = new MessageForm(page)
  const { cups: _cups, ...sender } = SAMPLE_MESSAGES.quote
  await page.setViewportSize({ width: 320, height: 640 })
  await page.goto('/planner')
  await page.getByLabel('Days', { exact: true }).fill('2.5')
  await expect(page.getByText('Enter a whole number from 1 to 60')).toBeVisible()
  await expect(plan).toContainText('Enter attendees and days')

  await planFestival(page, '1 000 000')
  await page.getByLabel('Days', { exact: true }).fill('9')
  await expect(plan).toContainText('more than one order can hold')
  await expect(buyer.button('Add to cart')).toBeHidden()
  await expectNoOverflow(page)
  await plan.getByRole('link', { name: 'Get a quote' }).click()
  await expect(writer.form.getByRole('listitem')).toHaveText([/1,500,000 × BC35/, /× BC45/, /× BC55/])
  await writer.fill(sender)

  await page.goBack()
  await expect(page.getByLabel('Days', { exact: true })).toHaveValue('9')
  await planFestival(page)
  await askForWashing(page)
  await plan.getByRole('link', { name: 'Get a quote' }).click()
  await expect(writer.form).toContainText('22,800 cups a day')
  await expectAccessible(page)
  await expectNoOverflow(page)
  await buyer.opensWith()
  await writer.submit()
  await expect.poll(() => shop.messages()).toMatchObject([{ ...sender, product: '', washing: WASHING }])
  const [{ cups, items }] = await shop.messages()
  expect(cups).toBe(items.reduce((sum, line) => sum + line.quantity * line.product.unitsPerBox, 0))
  expect(cups).toBeGreaterThanOrEqual(28_800)
  expect(cups).toBeLessThan(30_000)
})

test('what is chosen before the scripts arrive counts', async ({ page }) => {
  let letScriptsIn = () => {}
  const scripts = new Promise((resolve) => {
    letScriptsIn = resolve
  })
  await page.route('**/*.js', (route) => scripts.then(() => route.continue()))
  await page.goto('/planner', { waitUntil: 'commit' })
  await planFestival(page)
  await page.getByLabel('We charge a deposit').uncheck()
  letScriptsIn()
  await expect(planOn(page)).toContainText('33,600 cups')
  await expect(planOn(page).getByRole('listitem')).toHaveCount(3)
})
