import { expectAccessible } from './support/audit.ts'
import { Buyer } from './support/buyer.ts'
import { expect, test } from './support/fixtures.ts'
import { MessageForm, SAMPLE_MESSAGES } from './support/message-form.ts'
import { unfold, unlockPanel } from './support/owner.ts'
import { OrderDesk, postOrder } from './support/workflow.ts'

test.use({
  serviceWorkers: 'block',
  viewport: { width: 360, height: 740 },
  // Playwright turns the back/forward cache off, which no buyer does.
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
})

const OF_THE_BUYER = /Sample (Buyer|Festival|Street)|example\.org|Follow this order/

const rowsIn = (page, table) =>
  page.evaluate(async (name) => {
    // Opening it before the app does would make an empty one.
    if ((await indexedDB.databases()).length === 0) return ''
    return new Promise((resolve) => {
      indexedDB.open('bullcup').onsuccess = ({ target: { result: database } }) => {
        database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) =>
          resolve(JSON.stringify(target.result))
        database.close()
      }
    })
  }, table)

async function forgets(page) {
  await page.goto('/my-orders')
  await page.getByRole('button', { name: 'Forget my details' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Forget my details' }).click()
  await expect(page.getByText('Your details are forgotten')).toBeVisible()
}

test.describe('with no server', () => {
  test.use({ serviceWorkers: 'allow' })
  test.beforeEach(async ({ buyer, shop }) => {
    await buyer.opensShopUntilReadyOffline()
    await shop.stop()
  })

  test('a checkout closes when it is left or idle, and starting afresh leaves nothing', async ({ page, buyer }) => {
    const name = page.locator('[name=name]')
    const reopens = async () => {
      for (const name of ['Checkout', 'Your cart']) await page.getByRole('dialog', { name }).getByLabel('Close').click()
      await buyer.opensCheckout()
    }
    await buyer.button('Use this code').click()
    await buyer.addsCups()
    await buyer.opensCheckout()
    await name.fill('Sample Stranger')
    await page.getByLabel('Event date').fill('2099-07-01')
    await reopens()
    await expect(page.getByLabel('Event date')).toHaveValue('2099-07-01')
    await expect(name).toBeEmpty()

    await buyer.typesDetails()
    await reopens()
    await buyer.opensWith('other@example.org')
    await expect(buyer.dialog).toContainText('That address opens nothing here.')
    await expect(name).toBeEmpty()
    await expectAccessible(page)
    await buyer.opensWith(' Buyer@Example.org')
    await expect(name).toHaveValue('Sample Buyer')

    await buyer.isAwayFor(6)
    await expect(name).toBeEmpty()
    await page.locator('[name=email]').fill('buyer@example.org')
    await expect(name).toHaveValue('Sample Buyer')
    await reopens()
    await buyer.button('Start afresh').click()
    await expect(buyer.dialog).toContainText('The cart was emptied.')
    expect(await rowsIn(page, 'values')).not.toMatch(/Sample Buyer/)
    await expect(buyer.button('Remove code')).toBeHidden()
  })

  test('a sales rep’s orders close, are told apart, and one is opened and edited', async ({ page, buyer, shop }) => {
    const main = page.getByRole('main')
    await buyer.addsCups()
    await buyer.checksOut()
    await expect(main).toContainText('Sample Buyer')
    await buyer.isAwayFor(180)
    await expect(main).toContainText('BC35: 3 boxes')
    await expect(main).not.toContainText(OF_THE_BUYER)
    await buyer.opensWith()
    await expect(main).toContainText('Sample Buyer')
    await page.getByRole('link', { name: 'Back to home' }).click()
    await buyer.addsCups({ product: 'BC90' })
    await buyer.checksOut({ email: 'other@example.org', businessName: 'Other Fair' })

    await main.getByRole('link', { name: 'My orders' }).click()
    const cards = main.getByRole('listitem').filter({ hasText: 'ORD-' })
    await expect(cards).toHaveText([/BC90: 3 boxes · €333.90$/, /BC35: 3 boxes · €365.90$/])
    await expect(cards.getByRole('button')).toHaveCount(0)
    await expectAccessible(page)
    await buyer.opensWith()
    await expect(cards).toHaveText([/Sample Festival/, /€333.90$/])
    const reference = await cards.first().getByRole('heading').textContent()
    await buyer.button('Edit this order').click()
    await expect(page.getByRole('dialog', { name: 'Your cart' })).toContainText(`You are editing ${reference}`)
    for (const step of ['One box more', 'One box fewer', 'One box more']) {
      await buyer.isAwayFor(3)
      await buyer.button(step).click()
    }
    await buyer.button('Checkout').click()
    await expect(page.getByRole('dialog', { name: 'Checkout' })).toContainText(`You are editing ${reference}`)
    await buyer.dialog.getByLabel('Close').click()
    await expect(page.getByRole('dialog', { name: 'Your cart' })).toContainText(`You are editing ${reference}`)
    await buyer.isAwayFor(6)
    await expect(buyer.dialog).not.toContainText('You are editing')
    await buyer.button('Checkout').click()
    await expect(buyer.button('Start afresh')).toBeVisible()
    await buyer.dialog.locator('[name=name]').fill('Sample Buyer')
    await expect.poll(() => rowsIn(page, 'values')).toContain('"locked"')
    await buyer.dialog.getByLabel('Close').click()
    await buyer.button('Checkout').click()
    await expect(buyer.button('Start afresh')).toBeVisible()
    await buyer.dialog.locator('[name=email]').fill('buyer@example.org')
    await expect(buyer.dialog).toContainText(`You are editing ${reference}`)

    // The edit also outlasts a form that is left with another address.
    await buyer.isAwayFor(6)
    await expect(buyer.button('Start afresh')).toBeVisible()
    await buyer.dialog.locator('[name=email]').fill('mistyped@example.org')
    await expect.poll(() => rowsIn(page, 'values')).toContain('mistyped@')
    await buyer.isAwayFor(6)
    await expect(buyer.dialog.locator('[name=email]')).toBeEmpty()
    await buyer.typesDetails()
    await expect(buyer.dialog).toContainText(`You are editing ${reference}`)
    await buyer.dialog.locator('[name=city]').fill('Alicante')
    await buyer.button('Submit order').click()
    await expect(page).toHaveURL(/order-confirmation/)
    await expect(buyer.indicator).toHaveText('2 waiting')

    // Held, since the courier's own next try may come first and take the button away.
    const sendNow = await buyer.button('Send now').elementHandle()
    await shop.start()
    await sendNow.evaluate((button) => button.click())
    await page.getByRole('link', { name: 'Follow this order' }).click()
    await expect(main).toContainText('Sample Festival')
    await expect(page).toHaveURL('/order#opened')
    await buyer.isAwayFor(6)
    await expect(main).toContainText('This private page was closed')
    await expect
      .poll(() => shop.orders())
      .toMatchObject([{ reference, city: 'Alicante', totalCents: 46_920 }, { businessName: 'Other Fair' }])
  })
})

test('a message that was left is offered unseen, and Forget empties it in every tab', async ({
  page,
  context,
  buyer,
}) => {
  const writer = new MessageForm(page)
  await page.goto('/contact')
  await writer.fill(SAMPLE_MESSAGES.contact)
  await expect.poll(() => rowsIn(page, 'values')).toContain('Valencia')
  const other = await context.newPage()
  await other.goto('/contact')
  await expect(other.getByRole('button', { name: 'Start afresh' })).toBeVisible()
  await expect(new MessageForm(other).field('name')).toBeEmpty()

  await buyer.isAwayFor(6)
  await expect(writer.field('name')).toBeEmpty()
  await buyer.opensWith()
  await expect(writer.field('name')).toHaveValue('Sample Buyer')

  await forgets(other)
  await expect(writer.field('name')).toBeEmpty()
  await expect(buyer.button('Start afresh')).toBeHidden()
})

test('Back shows nothing of a private page or a confirmation', async ({ page, buyer }) => {
  const main = page.getByRole('main')
  await page.goto('/')
  await buyer.addsCups()
  await buyer.checksOut()
  await page.getByRole('link', { name: 'Follow this order' }).click()
  await expect(main).toContainText('Sample Festival')
  await page.reload()
  await expect(main).toContainText('Sample Festival')
  await page.getByRole('link', { name: 'Bullcup', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Choose your cup' })).toBeVisible()
  await page.goBack()
  await expect(main).toContainText('This private page was closed')
  await expectAccessible(page)
  await page.goBack()
  await expect(main).toContainText('Order number')
  await expect(main).not.toContainText(OF_THE_BUYER)
})

test('the e-mail’s link opens a closed order, which then closes by itself too', async ({ page, buyer, shop }) => {
  const main = page.getByRole('main')
  await page.goto('/')
  await buyer.addsCups()
  await buyer.checksOut()
  await expect(page.getByRole('link', { name: 'Follow this order' })).toBeVisible()
  await page.goto(`/order#${(await shop.orders())[0].trackingToken}`)
  await expect(main).toContainText('Sample Festival')
  await expect(page).toHaveURL('/order#opened')
  await buyer.isAwayFor(6)
  await expect(main).toContainText('This private page was closed')
})

for (const isCached of [true, false]) {
  test(`nor after another site, ${isCached ? 'with' : 'without'} the back/forward cache`, async ({
    page,
    buyer,
    shop,
  }) => {
    // Playwright's locators do not follow a page out of that cache.
    const shown = () => page.evaluate(() => document.querySelector('main')?.textContent ?? '').catch(() => '')
    async function leavesAndComesBack() {
      if (!isCached) await page.evaluate(() => void navigator.locks.request('no cache', () => new Promise(() => {})))
      await page.goto('/robots.txt')
      // After the call has answered, which the move would otherwise cut off.
      await page.evaluate(() => void setTimeout(() => history.back(), 100))
    }
    await page.goto('/')
    await buyer.addsCups()
    await buyer.checksOut()
    await expect(page.getByRole('link', { name: 'Follow this order' })).toBeVisible()
    await leavesAndComesBack()
    await expect.poll(shown).toContain('Order number')
    expect(await shown()).not.toMatch(OF_THE_BUYER)

    await page.goto(`/order#${(await postOrder(shop)).trackingToken}`)
    await expect.poll(shown).toContain('Sample Festival')
    await leavesAndComesBack()
    await expect.poll(shown).toContain('This private page was closed')
    await expect.poll(() => page.evaluate(() => location.hash)).toBe('')
  })
}

test('Forget closes a private page in another tab', async ({ page, context, shop }) => {
  await page.goto(`/order#${(await postOrder(shop)).trackingToken}`)
  await expect(page.getByRole('main')).toContainText('Sample Festival')
  await forgets(await context.newPage())
  await expect(page.getByRole('main')).toContainText('This private page was closed')
})

test('a second tab’s checkout says that the cart is empty', async ({ page, context, buyer }) => {
  await page.goto('/')
  await buyer.addsCups()
  const other = new Buyer(await context.newPage())
  await other.page.goto('/')
  await other.opensCheckout()
  await other.typesDetails({ name: 'Other Buyer' })
  await buyer.checksOut()
  await expect(other.dialog).toContainText('It was ordered or emptied in another tab.')
  await other.button('Submit order').click()
  await expect(other.toast).toContainText('Your cart is empty')
})

test('the owner’s look at the buyer’s page keeps nothing', async ({ page, context, shop }) => {
  await unlockPanel(page, `/stats/orders/${(await postOrder(shop)).id}`)
  await new OrderDesk(page).sendsProforma()
  const opening = context.waitForEvent('page')
  await unfold(page, 'Documents and payments')
  await page.getByRole('link', { name: "The buyer's page" }).click()
  const preview = await opening
  await expect(preview.getByRole('main')).toContainText('Your pro-forma invoice is ready')
  expect(await rowsIn(preview, 'cache')).toBe('[]')
})

test('a form that is shown is queued with no more downloads, and says so in view', async ({ page, context, shop }) => {
  const writer = new MessageForm(page)
  await page.addInitScript("addEventListener('hydrated', () => document.body.classList.add('hydrated'))")
  await page.goto('/contact')
  await page.locator('body.hydrated').waitFor()
  await context.setOffline(true)
  await writer.fill(SAMPLE_MESSAGES.contact)
  await writer.submit()
  const notice = page.getByText('Saved on this device, not sent yet')
  await expect(notice).toBeInViewport()
  const header = await page.locator('header').boundingBox()
  expect((await notice.boundingBox()).y).toBeGreaterThan(header.y + header.height)

  await context.setOffline(false)
  await page.reload()
  await expect.poll(() => shop.messages()).toMatchObject([SAMPLE_MESSAGES.contact])
})

test('a link to a washing quote changes only the topic', async ({ page, buyer }) => {
  const writer = new MessageForm(page)
  await page.goto('/quote?product=Bullcup35&cupColor=Pink')
  await writer.fill(SAMPLE_MESSAGES.quote)
  await expect.poll(() => rowsIn(page, 'values')).toContain('July')
  await page.goto('/wash')
  await page.getByRole('link', { name: 'Get a washing quote' }).first().click()
  await buyer.opensWith()
  const expected = { ...SAMPLE_MESSAGES.quote, topic: 'wash', product: 'Bullcup35', cupColor: 'Pink' }
  for (const [name, value] of Object.entries(expected)) await expect(writer.field(name)).toHaveValue(value)
})

test('a quote that is refused after its tab has closed returns to the quote form', async ({ page, context }) => {
  await context.route('**/api/contact', (route) => route.abort())
  await page.goto('/quote')
  await new MessageForm(page).fill(SAMPLE_MESSAGES.quote)
  await new MessageForm(page).submit()
  await expect(page.getByText('Saved on this device, not sent yet')).toBeVisible()
  await page.close()

  await context.route('**/api/contact', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), email: '' } }),
  )
  const later = await context.newPage()
  await later.goto('/my-orders')
  await expect(later.getByText('Open it with its e-mail address to correct it.')).toBeVisible()
  await new Buyer(later).opensWith()
  await later.getByRole('link', { name: 'Correct and resend' }).click()
  const writer = new MessageForm(later)
  await expect(writer.field('message')).toHaveValue(SAMPLE_MESSAGES.quote.message)
  await expect(writer.field('cups')).toHaveValue('40000')
})
