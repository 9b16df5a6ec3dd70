import readWorkbook from 'read-excel-file/node'
import { afterEach, expect, test, vi } from 'vitest'
import { CFB, read } from 'xlsx'
import type { Visit } from '#domain/visits/statistics.ts'
import { visitSheets } from './visit-sheets.ts'
import { writeWorkbook } from './write-workbook.ts'

const visit = {
  id: '1',
  timestamp: '2026-07-01T22:30:15.750Z',
  city: 'Köln',
  country: 'DE',
  path: '/wash',
  timeSpent: 42,
}
const page = {
  path: '/wash',
  totalVisits: 2,
  avgTimeSpent: 21.5,
  lastVisit: visit.timestamp,
  topCountries: ['DE', 'ES'],
}

/** The reader's dates carry the clock time as UTC, within a millisecond. */
const clock = (cell: unknown) => (cell instanceof Date ? new Date(+cell + 500).toISOString().slice(0, 19) : cell)
const readBack = (visits: Visit[]) => readWorkbook(Buffer.from(writeWorkbook(visitSheets(visits, [page]))))

afterEach(() => vi.unstubAllEnvs())

test('another library reads two sheets with real dates and numbers, in local clock time', async () => {
  vi.stubEnv('TZ', 'Europe/Madrid')
  const [details, pages] = await readBack([
    visit,
    { ...visit, timestamp: '2026-01-01T00:00:00Z', city: null, country: null },
  ])
  expect([details?.sheet, pages?.sheet]).toEqual(['Detailed Visits', 'Statistics by Page'])
  expect(details?.data.map((row) => row.map(clock))).toEqual([
    ['Fecha y hora', 'Ciudad', 'País', 'Página', 'Tiempo (segundos)'],
    ['2026-07-02T00:30:15', 'Köln', 'Alemania', '/wash', 42],
    ['2026-01-01T01:00:00', '-', '-', '/wash', 42],
  ])
  expect(pages?.data[1]?.map(clock)).toEqual(['/wash', 2, 22, '2026-07-02T00:30:15', 'Alemania, España'])
})

test.each(['=1+1', '+34 600', '-2', '@SUM(A1)', '00123', '<b>"Łódź" & \'co\'</b>\nline two 🎉'])(
  '%s stays text',
  async (city) => {
    const [details] = await readBack([{ ...visit, city }])
    expect(details?.data[1]?.[1]).toBe(city)
  },
)

test.each([
  ['a\uffffb\ufffec', 'a\uffffb\ufffec'],
  ['a\0b\vc\x1f', 'a\0b\vc\x1f'],
  ['a\ud83db\udc00 🎉', 'a\ufffdb\ufffd 🎉'],
  ['_x0041_ _x0041\uffff', '_x0041_ _x0041\uffff'],
])('the workbook holds only characters that XML allows (%#)', (city, shown) => {
  const bytes = Buffer.from(writeWorkbook(visitSheets([{ ...visit, city }], [])))
  const { content } = CFB.find(CFB.read(bytes, { type: 'buffer' }), 'sharedStrings.xml')
  const xml = new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(content))
  expect(xml).toMatch(/^[\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]+$/u)
  expect(read(bytes).Sheets['Detailed Visits']?.B2.v).toBe(shown)
})
