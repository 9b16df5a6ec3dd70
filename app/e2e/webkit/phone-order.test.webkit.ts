import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { KEYS } from './driver/element.ts'
import { expect, test } from './fixtures.ts'

/** The platform's own picker is outside the page, where WebDriver does not reach. */
function choose(select: Element, value: string): void {
  Object.assign(select, { value }).dispatchEvent(new Event('change', { bubbles: true }))
}

test('the owner takes down an order, gives it a design and edits it', async ({ shop, webkit, buyer }) => {
  const { dialog, main } = buyer
  const field = (label: string) =>
    dialog.find('[data-scope=field][data-part=root]', label).find('input, textarea, select')
  async function chooses(label: string, value: string) {
    await field(label).evaluate((select: HTMLElement) => select.focus())
    await webkit.evaluate(choose, (await webkit.evaluate(() => document.activeElement)) as Element, value)
  }

  await webkit.goto('/stats/orders')
  await main.find('[name=password]').type(OWNER_PASSWORD + KEYS.enter)
  await webkit.button('New order').click()
  await chooses('Cup colour', 'Green')
  await chooses('Ink colour', 'White C')
  await dialog.find('[aria-label=Boxes]').fill('5')
  await field('Name').fill('Sample Caller')
  await field('Phone').fill('600 000 000')
  await dialog.shows('€775.00')
  await dialog.button('Create the order').click()
  await dialog.isGone()

  await webkit.button('Add a design').click()
  await dialog.button('Text').click()
  await field('Your text').fill('Sample Fair')
  await dialog.button('Save design').click()
  await dialog.isGone()

  await webkit.button('Edit order').click()
  await chooses('Model', '4')
  await dialog.button('Save changes').click()
  await dialog.isGone()
  expect(await shop.orders()).toMatchObject([{ items: [{ productId: 4, quantity: 8, designId: 1 }] }])
  await main.find('summary', 'For the workshop').click()
  expect((await webkit.download(() => main.button('Download the film').click())).name).toMatch(/film\.pdf$/)
})
