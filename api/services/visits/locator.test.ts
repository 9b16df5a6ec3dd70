import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createLocator } from './locator.ts'
import { mmdbOf } from './testing/mmdb.ts'

const folder = await mkdtemp(join(tmpdir(), 'bullcup-'))
const geoipDb = join(folder, 'sample.mmdb')
await writeFile(geoipDb, mmdbOf(203, 'DE', 'Köln'))
afterAll(() => rm(folder, { recursive: true }))

const proxied = { 'cf-ipcountry': 'FR', 'cf-ipcity': 'Lyon' }

test('a trusted proxy comes first, then the database, then the time zone', () => {
  const locate = createLocator({ trustProxy: true, geoipDb })
  expect(locate({ ip: '203.0.113.9', headers: proxied }, 'Europe/Rome')).toEqual({ country: 'FR', city: 'Lyon' })
  expect(locate({ ip: '203.0.113.9', headers: {} }, 'Europe/Rome')).toEqual({ country: 'DE', city: 'Köln' })
  expect(locate({ ip: '::ffff:203.0.113.9', headers: {} }, '')).toEqual({ country: 'DE', city: 'Köln' })
  for (const ip of ['192.0.2.1', 'cb00::1', 'not an address']) {
    expect(locate({ ip, headers: { 'cf-ipcountry': 'XX' } }, 'Europe/Rome')).toEqual({ country: 'IT', city: null })
  }
})

test('headers are ignored unless the proxy is trusted', () => {
  const locate = createLocator({ trustProxy: false })
  expect(locate({ ip: '', headers: proxied }, 'Atlantic/Canary')).toEqual({ country: 'ES', city: null })
})

test.each(['', 'UTC', 'Mars/Olympus', 'constructor', '__proto__'])('the time zone "%s" is nowhere', (zone) => {
  const locate = createLocator({ trustProxy: false })
  expect(locate({ ip: '', headers: {} }, zone)).toEqual({ country: null, city: null })
})

test.each(['M%C3%A1laga', Buffer.from('Málaga').toString('latin1'), 'Málaga'])('a city sent as %s', (city) => {
  const locate = createLocator({ trustProxy: true })
  expect(locate({ ip: '', headers: { 'x-geo-country': 'es', 'x-geo-city': city } }, '').city).toBe('Málaga')
})

test('a file that is not a database stops the start and names the setting', () => {
  expect(() => createLocator({ trustProxy: false, geoipDb: import.meta.filename })).toThrow('GEOIP_DB')
})
