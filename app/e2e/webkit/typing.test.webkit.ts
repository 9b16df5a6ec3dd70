import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { postOrder } from '../support/workflow.ts'
import { KEYS } from './driver/element.ts'
import { expect, test } from './fixtures.ts'

test('a pro-forma that is half typed comes back after a reload', async ({ webkit, shop }) => {
  const [main, dialog] = [webkit.find('main'), webkit.find('[role=dialog]')]
  async function unlock() {
    await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  }
  await webkit.goto(`/stats/orders/${(await postOrder(shop)).id}`)
  await unlock()
  await webkit.button('Prepare the pro-forma').click()
  await dialog.find('[data-scope=field]', 'Shipping (€)').find('input').fill('45')
  await webkit.reload()
  await unlock()
  await dialog.find('[type=submit]').click()
  await dialog.isGone()
  expect(await shop.orders()).toMatchObject([{ proformas: [{ terms: { shippingCents: 4500 } }] }])
})
