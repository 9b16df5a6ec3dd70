import { expect, test } from './support/fixtures.ts'

test('a download that breaks off goes on where it stopped', async ({ page, context, buyer }) => {
  const fetched = []
  let breaksAfter = 20
  await context.route('**/assets/*', async (route) => {
    if (!route.request().serviceWorker()) return route.continue()
    if (fetched.length >= breaksAfter) return route.abort()
    fetched.push(route.request().url())
    await route.continue()
  })
  const failed = context.waitForEvent('requestfailed')
  await page.clock.install()
  await page.goto('/')
  await failed
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing ?? 'given up'))
    .toBe('given up')
  await expect(buyer.indicator).not.toHaveText('Ready for offline use')
  const before = await page.evaluate(async () => (await (await caches.open('app-files')).keys()).map(({ url }) => url))
  expect(before.length).toBeGreaterThan(5)

  fetched.length = 0
  breaksAfter = Number.POSITIVE_INFINITY
  await page.clock.fastForward('00:15')
  await expect(buyer.indicator).toHaveText('Ready for offline use', { timeout: 90_000 })
  expect(fetched.length).toBeGreaterThan(5)
  expect(fetched.filter((url) => before.includes(url))).toEqual([])
})
