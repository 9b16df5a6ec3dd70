import { readdir } from 'node:fs/promises'
import { resolve } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startShop } from '../testing/test-shop.ts'

const buildDir = resolve('dist')

test('a page is compressed, has a policy, and is sent again only when the shop has changed', async () => {
  const shop = await startShop({ buildDir, publicUrl: 'https://shop.example.org' })
  const { status, headers, body } = await shop.get('/es', { 'Accept-Encoding': 'gzip, br' })
  expect([status, headers.get('Content-Encoding'), headers.get('Cache-Control')]).toEqual([200, 'br', 'no-cache'])
  expect(headers.get('Content-Security-Policy')).toContain("script-src 'self'")
  expect(String(body)).toContain('https://shop.example.org/es')

  expect((await shop.get('/es', { 'Accept-Encoding': 'identity' })).body).toEqual(body)

  const ifChanged = { 'If-None-Match': headers.get('ETag') as string }
  expect((await shop.get('/es', ifChanged)).status).toBe(304)
  await shop.services.stores.company.update((company) => ({ ...company, legalName: 'Sample Cups SL' }))
  expect(String((await shop.get('/es', ifChanged)).body)).toContain('Sample Cups SL')
  expect(String((await shop.get('/robots.txt')).body)).toContain('https://shop.example.org/sitemap.xml')
  expect((await shop.get('/sitemap.xml')).headers.get('Content-Type')).toContain('xml')
})

test('a page announces a code only on the days on which it holds', async () => {
  const shop = await startShop({ buildDir })
  const codes = [
    { code: 'SPRING', percent: 10, isPublic: true, validFrom: '2031-03-01', validUntil: '2031-03-31' },
    { code: 'SUMMER', percent: 15, isPublic: true, validFrom: '2031-06-01', validUntil: '2031-06-30' },
  ]
  await shop.services.stores.priceList.update((list) => ({ ...list, codes }))
  onTestFinished(() => void vi.useRealTimers())
  async function announcedOn(day: string) {
    vi.setSystemTime(`${day}T12:00:00Z`)
    return String((await shop.get('/')).body).match(/>(SPRING|SUMMER)<\/strong>/)?.[1]
  }
  expect(await announcedOn('2031-02-28')).toBeUndefined()
  expect(await announcedOn('2031-03-01')).toBe('SPRING')
  expect(await announcedOn('2031-04-01')).toBeUndefined()
  expect(await announcedOn('2031-06-30')).toBe('SUMMER')
})

test('hashed files are kept for good, and the service worker is checked each time', async () => {
  const shop = await startShop({ buildDir })
  const style = (await readdir(`${buildDir}/client/assets`)).find((name) => name.endsWith('.css'))
  const { headers } = await shop.get(`/assets/${style}`)
  expect(headers.get('Cache-Control')).toContain('immutable')
  expect([headers.get('Content-Type'), headers.get('Vary')]).toEqual(['text/css; charset=utf-8', 'Accept-Encoding'])

  const worker = await shop.get('/sw.js')
  expect([worker.status, worker.headers.get('Cache-Control')]).toEqual([200, 'no-cache'])
  expect((await shop.get('/sw.js', { 'If-None-Match': worker.headers.get('ETag') as string })).status).toBe(304)
})

test('what does not exist is 404, and nothing outside the app’s folder is served', async () => {
  const shop = await startShop({ buildDir })
  const paths = [
    '/nothing',
    '/de/nichts.html',
    '/assets/gone.js',
    '/..%2fserver/main.js',
    '/.vite/manifest.json',
    '/%zz.js',
  ]
  for (const path of paths) expect([path, (await shop.get(path)).status]).toEqual([path, 404])
  expect((await shop.post('/', {})).status).toBe(405)
})

test('a page with no form starts without the database or the dialogs', async () => {
  const shop = await startShop({ buildDir })
  const heavyPartsOf = async (path) =>
    /<template id="app-scripts">.*<\/template>/
      .exec(String((await shop.get(path)).body))[0]
      .match(/(?<=\/assets\/)(dexie|dialog)(?=-)/g) ?? []
  for (const path of ['/', '/products/bullcup35', '/quality', '/how-it-works', '/about-us', '/wash', '/rfid']) {
    expect(await heavyPartsOf(path), path).toEqual([])
  }
  expect(await heavyPartsOf('/contact')).toEqual(['dexie'])
})
