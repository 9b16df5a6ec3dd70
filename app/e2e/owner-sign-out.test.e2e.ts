import { expect, test } from './support/fixtures.ts'
import { unlockPanel } from './support/owner.ts'

test('signing out with no connection ends the session once there is one, on any page', async ({ page, buyer }) => {
  await unlockPanel(page)
  await expect(page.getByText('No visits in this period')).toBeVisible()
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
  const status = async () => (await page.request.get('/api/analytics/stats', { headers: { cookie } })).status()

  // A dead link, of which the browser knows nothing: no `online` event will come.
  await page.context().route('**/api/owner/session', (route) => route.abort())
  await buyer.button('Sign out').click()
  await expect(page.getByText('The panel needs a connection')).toBeVisible()
  const tried = page.waitForEvent('requestfailed', (request) => request.method() === 'DELETE')
  await page.goto('/')
  await tried
  expect(await status()).toBe(200)

  await page.context().unroute('**/api/owner/session')
  await expect.poll(status).toBe(401)
})
