import { readFile } from 'node:fs/promises'
import type { Locator } from '@playwright/test'
import { unzipSync } from 'fflate'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { seedBusyWeek } from './support/busy-week.ts'
import { expect, test } from './support/fixtures.ts'
import { panelLink, unlockPanel } from './support/owner.ts'
import { OrderDesk } from './support/workflow.ts'

test.use({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' })

async function expectAllInView(entries: Locator, texts: string[]): Promise<void> {
  await expect(entries).toContainText(texts)
  await expect(entries).toHaveCount(texts.length)
  for (const entry of await entries.all()) await expect(entry).toBeInViewport({ ratio: 1 })
}

// Every figure is worked out by hand from the table in busy-week.ts.
test('with 40 orders, the first screen tells who owes what and what to print', async ({ page, shop, buyer }) => {
  const part = (name: string) => page.getByRole('region', { name })
  await seedBusyWeek(shop)
  await unlockPanel(page)

  await test.step('the panel opens on the statistics, with the sales, in a frame of its own', async () => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statistics')
    await expect(page.getByRole('banner').getByRole('link')).toHaveText(['Bullcup'])
    const sales = page.getByRole('row', { name: 'Whole period' }).getByRole('cell')
    await expect(sales).toHaveText(['€48,400.00', '€22,350.00', '€26,150.00'])
    // Among them the €100.00 of two cancelled orders, by which the three sums differ.
    await page.getByText('Payments and refunds (22)').click()
    await expect(panelLink(page, 'Sample Regatta')).toContainText(['€50.00', '€50.00'])
    await page.getByText('Payments and refunds (22)').click()
    await expect(page.getByRole('listitem').filter({ hasText: /^BC/ })).toHaveText([
      'BC3511,700',
      'BC302,000',
      'BC551,200',
    ])
  })

  await test.step('the board is one tap away, and needs no scrolling', async () => {
    await panelLink(page, 'Board').click()
    await expect(part('To quote')).toContainText('To quote or answer · 12€6,179.001 at risk')
    await expect(part('Waiting for the buyer')).toContainText('· 10€16,940.001 at risk')
    await expect(part('To print')).toContainText('· 8€14,520.001 at risk')
    await expect(part('To ship')).toContainText('· 4€4,840.00Sample')
    await expect(part('Unpaid')).toContainText('· 13€26,150.00')
    await expectAllInView(part('Unpaid').getByRole('link'), [
      'Sample Stadium 1€5,950.00',
      ...[1, 2].map((number) => `Sample Brewery ${number}€3,630.00`),
      ...['Fair 1', 'Fair 2', 'Fair 3', 'Near Fair 1'].map((name) => `Sample ${name}€1,420.00`),
      ...[1, 2, 3, 4, 5, 6].map((number) => `Sample Hotel ${number}€1,210.00`),
    ])
    await expectAllInView(part('To refund').getByRole('link'), ['Sample Regatta 1€50.00', 'Sample Regatta 2€50.00'])
    await expect(part('This week’s printing')).toContainText('5,900 cups for 6 orders')
    await expectAllInView(part('This week’s printing').getByRole('listitem'), [
      'BC30 Blue White C 2,000',
      'BC35 Clear 485 C 2,700',
      'BC55 Red Black C 1,200',
    ])
    await expectAllInView(panelLink(page, 'At risk'), [
      'Sample Near Enquiry 1€375.90Prepare the pro-formaPrint by',
      'Sample Near Fair 1€2,420.00Awaiting approvalPrint by',
      'Sample Stadium 1€6,050.00Start productionPrint by',
    ])
    await expectAccessible(page)
  })

  await test.step('the week’s papers, a reminder and a step are taken from it', async () => {
    const saving = page.waitForEvent('download')
    await buyer.button('Films and sheets').click()
    const names = Object.keys(unzipSync(await readFile(await (await saving).path())))
    expect(names.filter((name) => name.endsWith('-production-sheet.pdf'))).toHaveLength(6)

    await part('Unpaid').getByRole('button', { name: 'Remind' }).first().click()
    await expect(buyer.button('Reminded today')).toBeDisabled()

    await part('To print').getByRole('link', { name: 'Sample Stadium' }).click()
    const desk = new OrderDesk(page)
    await desk.opens('Start production')
    await desk.confirms()
    await panelLink(page, 'Back to the board').click()
    await expect(part('To ship')).toContainText('· 5€10,890.001 at risk')
    await expect(part('This week’s printing')).toContainText('4,700 cups for 5 orders')
  })

  await test.step('the inbox shows a dozen orders too, and filters by the same groups', async () => {
    await panelLink(page, 'Inbox').click()
    const rows = page.getByRole('list', { name: 'Orders' }).getByRole('link')
    await expect(rows.nth(11)).toBeInViewport()
    await page.getByText('Filter and sort').click()
    await page.getByLabel('Show').selectOption('unpaid')
    await expect(rows).toHaveCount(13)
  })

  await test.step('the money of a cancelled order is refunded or kept, and the focus stays on the order', async () => {
    await page.getByLabel('Show').selectOption('toRefund')
    const rows = page.getByRole('list', { name: 'Orders' }).getByRole('link')
    await expect(rows).toContainText(['CancelledTo refund', 'CancelledTo refund'])
    await rows.first().click()
    const desk = new OrderDesk(page)
    for (const [step, figures] of [
      ['Keep what was paid', /^Pro-forma total€1,210.00€50.00 kept/],
      ['Stop keeping the payment', /^Pro-forma total€1,210.00€50.00 to refund/],
      ['Record a refund', /^Pro-forma total€1,210.00Event/],
    ] as const) {
      await desk.opens(step)
      await desk.confirms()
      await expect(page.locator(':focus')).toHaveText(figures)
    }
  })

  await test.step('a small phone shows all the sums, and opens one group at a time', async () => {
    await page.setViewportSize({ width: 320, height: 640 })
    await unlockPanel(page, '/de/statistiken/board')
    await expect(part('Unbezahlt').getByText('26.150,00 €')).toBeInViewport()
    await part('Wartet auf Kunden').getByRole('button').click()
    await panelLink(page, 'Sample Near Fair').click()
    await panelLink(page, 'Zurück zur Tafel').click()
    await expect(panelLink(page, 'Sample')).toHaveCount(10)
    await expectNoOverflow(page)
    await expectAccessible(page)
  })
})
