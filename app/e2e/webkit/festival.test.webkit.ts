import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { BRIEF, expectBriefOrdered, expectThreeFilms } from '../support/festival.ts'
import { KEYS } from './driver/element.ts'
import { test } from './fixtures.ts'

test('a festival’s brief is designed and ordered with no server, and becomes three films', async ({
  shop,
  webkit,
  buyer,
}) => {
  const { dialog, main } = buyer
  const settles = () => dialog.find('[aria-busy=true]').isGone()
  async function takes({ name, buffer }) {
    await dialog.find('[type=file]').upload(name, buffer)
    await dialog.find('[data-piece]', name).evaluate(() => true)
    await settles()
  }
  async function adds(tool, field, value) {
    await dialog.find('[aria-label="Add to the design"]').button(tool).click()
    await dialog.find('[data-scope=field]', field).find('input, textarea').fill(value)
    await settles()
  }

  await buyer.opensShopUntilReadyOffline()
  await shop.stop()
  await webkit.reload()
  for (const product of BRIEF.cups.slice(0, -1)) {
    await buyer.customises(product)
    await buyer.addsToCart()
  }
  await buyer.customises(BRIEF.cups.at(-1))
  await dialog.button('Add your logo or text').click()
  await takes(BRIEF.logo)
  await adds('Text', 'Your text', BRIEF.dates)
  await dialog.find('[aria-label="Side of the cup"]').button('Back').click()
  await takes(BRIEF.sponsor)
  await adds('Deposit', 'Amount', BRIEF.deposit)
  await dialog.button('Done').click()
  await dialog.button('Use this design on all cups').click()
  await webkit.find('body').shows('The design is on 2 lines of your cart')
  await dialog.find('summary', 'Ask for a fill line').click()
  await dialog.find('[data-scope=field]', 'Volume at the fill line').find(`option[value="${BRIEF.fillLineMl}"]`).click()
  await buyer.addsToCart()
  await buyer.checksOut()

  await shop.start()
  await webkit.reload()
  await webkit.goto(`/stats/orders/${await expectBriefOrdered(shop)}`)
  await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  await main.find('summary', 'For the workshop').click()
  expectThreeFilms((await webkit.download(() => main.button('Download the film').click())).content)
})
