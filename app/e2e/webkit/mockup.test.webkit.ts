import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { pathTo } from '#domain/site/routes.ts'
import { pdfFile, postOrder } from '../support/workflow.ts'
import { KEYS } from './driver/element.ts'
import { expect, test } from './fixtures.ts'

test('the owner records a deposit and sends a mock-up, and the buyer approves it with no server', async ({
  shop,
  webkit,
  buyer,
}) => {
  const { dialog, main } = buyer
  const mockup = pdfFile('mock-up.pdf')
  const { id, trackingToken } = await postOrder(shop)
  async function unlock() {
    await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  }

  await test.step('the owner sends it', async () => {
    await webkit.goto(`/stats/orders/${id}`)
    await unlock()
    await webkit.button('Prepare the pro-forma').click()
    await dialog.find('[data-scope=field]', 'Shipping (€)').find('input').fill('45')
    await dialog.find('summary', '3 boxes').click()
    await dialog.find('summary', 'Remark and more').click()
    await dialog.find('[data-scope=field]', 'Remark, in').find('input').fill('Packed on two pallets, by bar')
    await dialog.find('[type=submit]').click()
    await dialog.isGone()
    await webkit.button('Record a payment').click()
    await dialog.find('[data-scope=field]', 'Amount (€)').find('input').fill('100')
    await dialog.find('[type=submit]').click()
    await dialog.isGone()
    await webkit.button('Send a mock-up').click()
    await dialog.find('[type=file]').upload(mockup.name, mockup.buffer)
    await dialog.shows(mockup.name)
    await webkit.reload()
    await unlock()
    await dialog.shows(mockup.name)
    await dialog.button('Send to the buyer').click()
    await dialog.isGone()
    await main.find('[name=order-message]').fill('The logo is centred on the front')
    await main.find('form [type=submit]').click()
    await main.shows('Your message')
  })

  await test.step('the buyer saves it, and approves it later', async () => {
    await buyer.opensShopUntilReadyOffline(`${pathTo('tracking', 'en')}#${trackingToken}`)
    await main.shows('€409.29')
    await main.shows('The logo is centred on the front')
    await main.shows('Packed on two pallets, by bar')
    const saved = await webkit.download(() => main.button('v1-1.pdf').click())
    expect(saved.content).toEqual(mockup.buffer)

    await shop.stop()
    await webkit.reload()
    await main.button('Approve').click()
    await dialog.button('Approve for printing').click()
    await main.shows('Your approval of version 1 is saved on this device')
    await shop.start()
    await webkit.reload()
    await main.shows('You approved version 1')
  })
})
