import { unzipSync } from 'fflate'
import { signIn } from '#api/testing/client.ts'
import { followOrder } from '#api/testing/follow-order.ts'
import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { postOrder } from '../support/workflow.ts'
import { KEYS } from './driver/element.ts'
import { expect, test } from './fixtures.ts'

test('the terms of sale are read, and the week’s papers and an order’s labels are saved', async ({
  shop,
  webkit,
  buyer,
}) => {
  const { main } = buyer
  const owner = await signIn(shop.url, OWNER_PASSWORD)
  await owner.patch('/api/owner/terms', { en: 'A sample clause.' })
  const { id, trackingToken } = await postOrder(shop)
  const order = followOrder(shop, owner, id, trackingToken)
  await order.sendProforma()
  await order.step('mockup_waived')

  await webkit.goto('/disclaimer')
  await main.find('#terms').shows('A sample clause.')

  async function unlocks(path: string) {
    await webkit.goto(path)
    await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  }
  await unlocks('/stats/board?open=printing')
  const week = await webkit.download(() => webkit.button('Films and sheets').click())
  expect(Object.keys(unzipSync(week.content))).toEqual([`${id}-production-sheet.pdf`])
  await unlocks(`/stats/orders/${id}`)
  const labels = await webkit.download(() => webkit.button('Box labels, A4').click())
  expect(labels.name).toBe(`${id}-labels-a4.pdf`)
})
