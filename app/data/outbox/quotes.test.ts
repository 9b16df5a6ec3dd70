import { expect, test } from 'vitest'
import { OWNER, startShopWithMail } from '#api/services/mail/testing/shop-with-mail.ts'
import { SAMPLE_MESSAGE } from '#api/testing/samples.ts'
import { packDesigns } from '#domain/order/order-designs.ts'
import { forgetMe } from '../buyer.ts'
import { designOn, LINE, losingAnswers, offline, openTab } from '../testing/test-tab.ts'
import { sendNow } from './courier.ts'
import { sendMessage } from './messages.ts'

test('a quote with the cart outlasts no signal, a lost answer and "forget", and arrives once with its files', async () => {
  const { shop, owner, mailsTo, allSettled } = await startShopWithMail()
  const tab = openTab(shop)
  tab.network = offline
  const design = await designOn(tab, 1, 200_000)
  const cart = packDesigns([8, 8, 4].map((quantity) => ({ ...LINE, quantity, design })))
  const washing = { from: '2027-07-09', to: '2027-07-11', cupsPerDay: 5000 }
  await sendMessage({ ...SAMPLE_MESSAGE, kind: 'quote', ...cart, washing }, tab)
  await forgetMe(tab)
  tab.network = losingAnswers
  expect(await sendNow(tab)).toMatchObject({ waiting: 1 })

  const reopened = openTab(shop, tab.disk)
  expect(await sendNow(reopened)).toMatchObject({ waiting: 0, uploading: 0 })
  const { items } = (await owner.get('/api/owner/messages')).body
  expect(items).toMatchObject([{ cups: 6000, designs: [design], washing }])
  const { files } = (await owner.get(`/api/owner/messages/${items[0].id}/artwork`)).body
  expect(files.map(({ size, receivedBytes }) => size === receivedBytes)).toEqual([true, true])

  await allSettled()
  const [notice, ...others] = mailsTo(OWNER)
  expect(others).toEqual([])
  for (const words of ['20 boxes · 6,000 cups', 'logo.pdf', '5,000 cups a day, from 9 July 2027 to 11 July 2027']) {
    expect(notice?.text).toContain(words)
  }
})
