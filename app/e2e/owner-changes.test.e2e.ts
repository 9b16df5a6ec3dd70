import { SAMPLE_LINE } from '#api/testing/samples.ts'
import { expectAccessible } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { unlockPanel } from './support/owner.ts'
import { OrderDesk, postOrder } from './support/workflow.ts'

test.use({ serviceWorkers: 'block' })

test('an order that changes at every step is billed, approved and shipped as one', async ({ shop, page, buyer }) => {
  test.slow()
  const items = [SAMPLE_LINE, { ...SAMPLE_LINE, productId: 4, quantity: 2 }].map((row) => ({ ...row, holder: 'none' }))
  const { id, trackingToken } = await postOrder(shop, { items })
  const desk = new OrderDesk(page)
  const { dialog } = desk
  const row = (position: number) => dialog.getByRole('group', { name: `Row ${position}` })
  const price = dialog.getByLabel('Price of the whole row (€)')
  await unlockPanel(page, `/stats/orders/${id}`)

  await test.step('on the pro-forma, a price is agreed, a row grows and another goes', async () => {
    await desk.opens('Prepare the pro-forma')
    await expect(dialog.getByLabel('Model').first()).toBeHidden()
    await row(2).getByText('2 boxes').click()
    await buyer.button('Remove row 2').click()
    await row(1).getByText('3 boxes').click()
    await dialog.getByLabel('Set my own price').check()
    await price.fill('300')
    await dialog.getByLabel('Boxes', { exact: true }).fill('6')
    await page.keyboard.press('Enter')
    await expect(price).toHaveValue('600.00')
    await expect(row(1).getByRole('status')).toContainText('You agreed €300.00')
    await dialog.getByText('Remark and more').click()
    await dialog.getByLabel("Remark, in the buyer's language").fill('Two sample pallets')
    await dialog.getByLabel('Shipping (€)').fill('100')
    await expectAccessible(page)
    await desk.confirms()
    const rows = [{ quantity: 6, totalCents: 60_000, remark: 'Two sample pallets' }]
    expect(await shop.orders()).toMatchObject([{ items: rows, balanceCents: 84_700 }])
  })

  await test.step('in production, another ink and more boxes keep it from shipping', async () => {
    for (const step of ['Approve without a mock-up', 'Record a payment', 'Start production']) {
      await desk.opens(step)
      await desk.confirms()
    }
    await desk.opens('Edit order')
    await dialog.getByLabel('Ink colour').selectOption('Black C')
    await expect(price).toHaveValue('600.00')
    await buyer.button('One box more').click()
    await desk.confirms()

    await desk.opens('Mark as shipped')
    await expect(dialog.getByRole('alert')).toContainText('differs from its latest pro-forma')
    await dialog.getByRole('button', { name: 'Correct the pro-forma' }).click()
    await expect(row(1)).toContainText('€700.00')
    await dialog.getByLabel('Shipping (€)').fill('100')
    await desk.confirms()

    await desk.opens('Mark as shipped')
    await expect(dialog).toContainText(/not approved.*Line 1.*Black C/)
    await expectAccessible(page)
    await dialog.getByRole('button', { name: 'Approve the remaining designs' }).click()
    await expect(dialog).toContainText('by e-mail, with your message')
    await dialog.getByLabel('Message to the buyer').fill('Black, as agreed by phone')
    await desk.confirms()
    for (const step of ['Record a payment', 'Mark as shipped']) {
      await desk.opens(step)
      await desk.confirms()
      await expect(page.locator(':focus')).toHaveText(/^Pro-forma total.*Paid in full/)
    }
  })

  await test.step('after shipping, a refund is a credit, and a corrected pro-forma takes its place', async () => {
    await desk.opens('Record a refund')
    await dialog.getByLabel('Amount (€)').fill('121')
    await expect(dialog).toContainText('€121.00 of this refund is a credit')
    await desk.confirms()
    await expect(page.getByText('Paid in full')).toBeVisible()
    await desk.opens('Correct the pro-forma')
    await row(1).getByText('7 boxes').click()
    await buyer.button('One box fewer').click()
    await dialog.getByLabel('Shipping (€)').fill('100')
    await expect(dialog.getByRole('definition').last()).toHaveText('€0.00')
    await desk.confirms()
    expect(await shop.orders()).toMatchObject([{ state: 'shipped', totalCents: 60_000, balanceCents: 0 }])
  })

  await page.goto(`/order#${trackingToken}`)
  for (const text of ['6 boxes', 'Two sample pallets', 'Black, as agreed by phone']) {
    await expect(page.getByRole('main')).toContainText(text)
  }
})
