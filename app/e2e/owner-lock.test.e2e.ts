import { OWNER_PASSWORD } from '#api/testing/password.ts'
import { expectAccessible } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { enterPassword, panelLink, unlockPanel } from './support/owner.ts'

test.use({ serviceWorkers: 'block' })

test('the server checks the password, and a reload or signing out ends the session', async ({ page, buyer }) => {
  const asked: string[] = []
  page.on('request', (request) => asked.push(request.url()))
  await page.goto('/stats')
  await enterPassword(page, 'a wrong guess')
  await expect(buyer.toast).toContainText('Access deniedIncorrect password')
  await expectAccessible(page)
  expect(asked.filter((url) => /analytics\/stats|\/panel-/.test(url))).toEqual([])

  for (const lock of [() => page.reload(), () => buyer.button('Sign out').click()]) {
    await enterPassword(page)
    await expect(buyer.toast).toContainText('Access granted')
    await expect(page.getByText('No visits in this period')).toBeVisible()
    const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
    const status = async () => (await page.request.get('/api/analytics/stats', { headers: { cookie } })).status()
    expect(await status()).toBe(200)
    await lock()
    await expect(buyer.button('Access')).toBeVisible()
    await expect.poll(status).toBe(401)
  }
})

test('a password that is entered before the scripts arrive opens the panel', async ({ page }) => {
  let releaseScripts = () => {}
  const held = new Promise<void>((resolve) => {
    releaseScripts = resolve
  })
  await page.route('**/*.js', (route) => held.then(() => route.continue()))
  await page.goto('/stats', { waitUntil: 'commit' })
  await page.getByLabel('Password').fill(OWNER_PASSWORD)
  await page.keyboard.press('Enter')
  releaseScripts()
  await expect(page.getByText('No visits in this period')).toBeVisible()
  await expect(page).toHaveURL('/stats')
})

test('too many guesses say how long to wait', async ({ page, buyer }) => {
  await page.goto('/es/estadisticas')
  for (let guess = 0; guess < 5; guess++) await page.request.post('/api/owner/session', { data: { password: 'wrong' } })
  await enterPassword(page)
  await expect(buyer.toast).toContainText(/Acceso denegado.*\d minutos?/)
})

test('an outage is said plainly, and an ended session returns to the same place', async ({ page, buyer, shop }) => {
  await unlockPanel(page)
  await expect(page.getByText('No visits in this period')).toBeVisible()
  await shop.stop()
  await panelLink(page, 'Settings').click()
  // For the settings, and for the terms of sale.
  await expect(page.getByRole('alert')).toContainText(Array(2).fill('The panel needs a connection'))
  await shop.start()
  await buyer.button('Try again').first().click()
  await expect(page.getByText('Your session has ended')).toBeVisible()
  await enterPassword(page)
  await expect(page.getByRole('heading', { name: 'Company details' })).toBeVisible()
})

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' })

  test('nothing behind the lock is kept on the device', async ({ page, buyer }) => {
    await buyer.opensShopUntilReadyOffline()
    await unlockPanel(page, '/stats/orders')
    await expect(page.getByText('No orders yet')).toBeVisible()
    const cached = await page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
      return requests.flat().map(({ url }) => url)
    })
    expect(cached.filter((url) => /owner-page/.test(url))).toHaveLength(1)
    expect(cached.filter((url) => /\/api\/|\/panel-|workbook/.test(url))).toEqual([])
  })
})
