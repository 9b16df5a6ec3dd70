import type { Page } from '@playwright/test'
import { expectAccessible } from './support/audit.ts'
import { openUntilHydrated } from './support/first-load.ts'
import { expect, test } from './support/fixtures.ts'
import { enterPassword, panelLink, unfold, unlockPanel } from './support/owner.ts'
import { OrderDesk, postOrder } from './support/workflow.ts'

test.use({ serviceWorkers: 'block' })

const storedText = (page: Page) => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]))

test('typing outlasts other screens, an outage, the session, a reload and signing out', async ({
  shop,
  page,
  buyer,
}) => {
  page.on('dialog', (question) => question.accept())
  const { id } = await postOrder(shop)
  const desk = new OrderDesk(page)
  const [note, shipping] = [page.getByLabel('Private note'), desk.dialog.getByLabel('Shipping (€)')]
  await unlockPanel(page, '/stats/prices')
  await page.getByLabel('IBAN').fill('ES91 2100')
  await panelLink(page, 'Settings').click()
  await page.getByLabel('Legal name').fill('Unsaved Sample Ltd')
  await panelLink(page, 'Inbox').click()
  await buyer.button('New order').click()
  await desk.dialog.getByLabel('Name', { exact: true }).fill('Unsaved Caller')
  await page.reload()
  await enterPassword(page)
  await expect(desk.dialog.getByLabel('Name', { exact: true })).toHaveValue('Unsaved Caller')
  await buyer.button('Close').click()
  await buyer.button('New order').click()
  await expect(desk.dialog.getByLabel('Name', { exact: true })).toHaveValue('')
  await buyer.button('Close').click()
  await panelLink(page, /Sample Festival/).click()

  await desk.opens('Prepare the pro-forma')
  await desk.dialog.getByLabel('Remarks').fill('Unsaved remark')
  await shop.stop()
  await shop.start()
  await desk.dialog.getByLabel('Shipping (€)').fill('45')
  await desk.dialog.getByRole('button', { name: 'Send to the buyer' }).click()
  await expect(page.getByText('Your session has ended')).toBeVisible()
  await enterPassword(page)
  await expect(shipping).toHaveValue('45.00')
  await page.reload()
  await enterPassword(page)
  await expect(desk.dialog.getByLabel('Remarks')).toHaveValue('Unsaved remark')
  // A dialog that has only just opened does not listen beside itself yet.
  await expect(async () => {
    await page.mouse.click(2, 2)
    await expect(buyer.button('Keep editing')).toBeVisible({ timeout: 5000 })
  }).toPass({ timeout: 30_000 })
  await buyer.button('Keep editing').click()
  await desk.confirms()
  expect(await shop.orders()).toMatchObject([{ id, proformas: [{ terms: { remark: 'Unsaved remark' } }] }])

  await page.route('**/api/owner/orders/*', (route) => route.abort())
  await unfold(page, 'Private note')
  await note.fill('Unsaved note')
  await note.blur()
  await expect(buyer.toast).toContainText('cannot be reached')
  await buyer.button('Sign out').click()
  await expect(buyer.button('Access')).toBeVisible()
  expect(await storedText(page)).toContain('owner-typing')
  expect((await storedText(page)) + (await page.content())).not.toMatch(/Unsaved|ES91/)

  await page.unrouteAll()
  await page.reload()
  await enterPassword(page)
  await expect(note).toHaveValue('Unsaved note')
  await expect(desk.dialog).toBeHidden()
  await panelLink(page, 'Prices').click()
  await expect(page.getByLabel('IBAN')).toHaveValue('ES91 2100')
  await panelLink(page, 'Settings').click()
  await expect(page.getByLabel('Legal name')).toHaveValue('Unsaved Sample Ltd')
})

test('a locked tab leaves a working one alone, and a note written on two screens keeps both texts', async ({
  shop,
  page,
  context,
  buyer,
}) => {
  const { id } = await postOrder(shop)
  const status = async () => (await context.request.get('/api/owner/overview')).status()
  await unlockPanel(page, `/stats/orders/${id}`)
  const second = await context.newPage()
  await openUntilHydrated(second, `/stats/orders/${id}`)
  await expect(second.getByRole('button', { name: 'Access' })).toBeEnabled()
  await context.setOffline(true)
  await expect(second.getByText('The panel needs a connection')).toBeVisible()
  await context.setOffline(false)
  await expect(second.getByText('The panel needs a connection')).toBeHidden()

  const note = page.getByLabel('Private note')
  await unfold(page, 'Private note')
  await note.fill('From the laptop')
  await shop.asOwner(`/api/owner/orders/${id}`, 'PATCH', { ownerNote: 'From the phone' })
  await note.blur()
  await expect(page.getByRole('alert').filter({ hasText: 'another screen' })).toContainText('From the phone')
  await expect(note).toHaveValue('From the laptop')
  await expectAccessible(page)
  await buyer.button('Keep both').click()
  await expect.poll(() => shop.orders()).toMatchObject([{ ownerNote: 'From the phone\n\nFrom the laptop' }])

  // With only the lock left, nobody has a way in.
  expect(await status()).toBe(200)
  await page.close()
  await expect.poll(status).toBe(401)
})
