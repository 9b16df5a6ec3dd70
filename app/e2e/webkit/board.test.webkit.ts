import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { postOrder } from '../support/workflow.ts'
import { KEYS } from './driver/element.ts'
import { test } from './fixtures.ts'

test('an order is quoted from the board, and then waits there unpaid', async ({ shop, webkit, buyer }) => {
  const { dialog, main } = buyer
  await postOrder(shop)
  await webkit.goto('/stats/board?open=toQuote')
  await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  await main.find('a', 'Sample Festival').click()
  await webkit.button('Prepare the pro-forma').click()
  await dialog.find('[data-scope=field]', 'Shipping (€)').find('input').fill('45')
  await dialog.find('[type=submit]').click()
  await dialog.isGone()
  await main.find('a', 'Back to the board').click()
  await main.find('section', 'Unpaid').shows('€509.29')
})
