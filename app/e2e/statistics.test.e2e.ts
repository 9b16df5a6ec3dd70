import type { APIRequestContext } from '@playwright/test'
import { addDays, shopDay } from '#domain/days.ts'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { unlockPanel } from './support/owner.ts'
import { exportWorkbook } from './support/workbook.ts'

test.use({ timezoneId: 'UTC', serviceWorkers: 'block' })

const daysAgo = (days: number) => addDays(shopDay(new Date()), -days)

/** One visit on each of the last 60 days; the visit of n days ago lasted n seconds. */
async function sendVisits(request: APIRequestContext): Promise<void> {
  const visits = Array.from({ length: 60 }, (_, index) => ({
    path: index % 2 ? '/de/wie-es-funktioniert' : '/',
    timeSpent: index + 1,
    timestamp: `${daysAgo(index + 1)}T12:00:00Z`,
    timeZone: 'Europe/Berlin',
    referrer: 'https://a-rather-long-name-of-a-referring-site.example.org/',
  }))
  await request.post('/api/analytics/page-visits', { data: { visits } })
}

test('the range decides the table, the chart and the workbook', async ({ page, request, buyer }) => {
  await sendVisits(request)
  await unlockPanel(page)
  const seconds = page.locator('tbody td:last-child')
  await expect(page.getByText('1–25 of 60')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Main page' })).toBeVisible()
  await expectAccessible(page)
  await buyer.button('Next page').click()
  await expect(seconds.first()).toHaveText('26')

  await page.getByLabel('From', { exact: true }).fill(daysAgo(10))
  await page.getByLabel('To', { exact: true }).fill(daysAgo(8))
  await expect(seconds).toHaveText(['8', '9', '10'])
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /: 1 visit, 0 orders$/)
  await expect(page.getByText('OrdersNone in this period')).toBeVisible()

  const { filename, sheets } = await exportWorkbook(page, 'Export to Excel')
  await expect(buyer.toast).toContainText('Export successful')
  expect([filename, ...sheets.map(({ sheet }) => sheet)]).toEqual([
    'estadisticas-visitas.xlsx',
    'Detailed Visits',
    'Statistics by Page',
  ])
  const noon = (days: number) => new Date(`${daysAgo(days)}T12:00:00Z`)
  expect(sheets[0]?.data.slice(1)).toEqual([
    [noon(8), '-', 'Alemania', '/de/wie-es-funktioniert', 8],
    [noon(9), '-', 'Alemania', '/', 9],
    [noon(10), '-', 'Alemania', '/de/wie-es-funktioniert', 10],
  ])
  expect(sheets[1]?.data[1]).toEqual(['/de/wie-es-funktioniert', 2, 9, noon(8), 'Alemania'])

  await page.getByLabel('Period').selectOption({ label: 'Last 7 days' })
  await expect(seconds).toHaveCount(6)
})

test('an export can be cancelled, is refused past its limit, and reports a failure', async ({
  page,
  buyer,
  faults,
}) => {
  await unlockPanel(page, '/es/stats')
  const pages = '**/api/analytics/visits?limit=5000'
  await page.route(pages, () => {})
  await buyer.button('Exportar a Excel').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await expectAccessible(page)
  await buyer.button('Cancelar').click()
  await expect(buyer.dialog).toBeHidden()

  await page.route(pages, (route) => route.fulfill({ json: { visits: [], total: 100_001, next: null } }))
  await buyer.button('Exportar a Excel').click()
  await expect(buyer.toast).toContainText(/100\.001.*100\.000/)

  await page.route(pages, (route) => route.abort())
  await buyer.button('Exportar a Excel').click()
  await expect(buyer.toast).toContainText('Error al exportarNo se pudieron descargar las estadísticas')
  expect(faults.splice(0)).toEqual([expect.stringContaining('Export failed')])
})

test('the statistics fit a small phone in German', async ({ page, request }) => {
  await sendVisits(request)
  await page.setViewportSize({ width: 320, height: 640 })
  await unlockPanel(page, '/de/statistiken')
  await expect(page.getByRole('table').getByRole('cell').last()).toBeVisible()
  const seconds = page.locator('tbody td:last-child').first()
  await seconds.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 200))
  await expect(seconds).toBeInViewport({ ratio: 1 })
  await expectNoOverflow(page)
  await expectAccessible(page)
})
