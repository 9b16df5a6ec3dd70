import { expect, test } from 'vitest'
import { startShop } from '#api/testing/test-shop.ts'
import { forgetMe } from '#data/buyer.ts'
import { sendNow } from '#data/outbox/courier.ts'
import { idOfShare, listShares, shareCart } from '#data/outbox/shared-carts.ts'
import { designOn, LINE, openTab, order } from '#data/testing/test-tab.ts'
import { DAY_MS } from '#domain/days.ts'
import { idToFragment } from '#domain/order/shared-cart.ts'
import { keyOfLink, keysOpenTo } from './own-links.ts'

async function share(tab, seed) {
  const line = { ...LINE, design: await designOn(tab, seed) }
  const link = `https://shop.example/shared-cart#${idToFragment(await idOfShare(await shareCart([line], undefined, tab)))}`
  return { line, link, key: (await listShares(tab))[0].key }
}

test('a link opens to whoever has it or can see its order, and to nobody else', async () => {
  const tab = openTab({ url: '' })
  const [first, second] = [await share(tab, 1), await share(tab, 2)]
  await order(tab, { line: first.line, remember: false, email: 'first@example.org' })
  expect(await keysOpenTo(undefined, tab)).toEqual([])
  expect(await keysOpenTo('other@example.org', tab)).toEqual([])
  expect(await keysOpenTo('first@example.org', tab)).toEqual([first.key])
  await order(tab, { line: second.line, remember: true })
  expect(await keysOpenTo(undefined, tab)).toEqual([second.key])

  await forgetMe(tab)
  expect(await keysOpenTo('first@example.org', tab)).toEqual([])
  expect(await keyOfLink(` ${first.link}.`, tab)).toBe(first.key)
  expect(await keyOfLink(`Look: ${first.link} thanks`, tab)).toBe(first.key)
  const foreign = await share(openTab({ url: '' }), 1)
  for (const link of ['', first.link.slice(0, -6), foreign.link]) expect(await keyOfLink(link, tab)).toBeUndefined()
})

test('an order opens its link however many have followed it', async () => {
  const tab = openTab(await startShop())
  const { line, key } = await share(tab, 1)
  await order(tab, { line, remember: true })
  await sendNow(tab)
  tab.clockOffsetMs = 60_000
  for (let count = 0; count < 20; count++) await order(tab)
  expect(await keysOpenTo(undefined, tab)).toEqual([key])
})

test('anybody may clear a refused link once it would have ended', async () => {
  const tab = openTab(await startShop({ sharingLimitBytes: 0 }))
  const { key } = await share(tab, 1)
  await sendNow(tab)
  expect(await keysOpenTo(undefined, tab)).toEqual([])
  tab.clockOffsetMs = 31 * DAY_MS
  expect(await keysOpenTo(undefined, tab)).toEqual([key])
})
