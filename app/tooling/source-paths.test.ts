import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { checkChunks } from './chunks.ts'
import { chooseOfflineFiles } from './offline-files.ts'
import { checkHoldsSources, checkMatches, isIn } from './source-paths.ts'

const built = () => JSON.parse(readFileSync('dist/client/.vite/manifest.json', 'utf8'))

/** What the offline copy would do with each source of a build that has this manifest. */
function fatesIn(manifest, unhashed = ['shell.html', 'favicon.svg', 'stills/cup.avif']) {
  const folder = mkdtempSync(join(tmpdir(), 'bullcup-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  mkdirSync(join(folder, '.vite'))
  writeFileSync(join(folder, '.vite/manifest.json'), JSON.stringify(manifest))
  const urls = [...unhashed, ...Object.values(manifest).map(({ file }) => file)]
  const kept = chooseOfflineFiles(
    urls.map((url) => ({ url, revision: null, size: 1 })),
    folder,
  )
  const fateOf = (entry) => (entry ? (entry.isExtra ? 'later' : 'first') : 'never')
  return Object.fromEntries(
    Object.entries(manifest).map(([source, { file }]) => [source, fateOf(kept.find(({ url }) => url === file))]),
  )
}

test('a path holds its own files, not those of a longer name or of an exception', () => {
  const holds = isIn({ paths: ['app/order'], except: ['app/order/progress'] })
  const files = ['app/order/a.ts', 'app/orders/a.ts', 'app/order/progress/a.ts']
  expect(files.filter((file) => holds(resolve(file)))).toEqual(['app/order/a.ts'])
})

test('each path or exception that matches nothing is named', () => {
  const selection = { paths: ['app/ui', 'app/gone'], except: ['app/ui/gone.ts'] }
  expect(() => checkMatches('list', [selection], ['app/ui/a.ts'])).toThrow(/nothing: app\/gone, app\/ui\/gone.ts$/)
  expect(() => checkHoldsSources('list', ['app/ui', 'app/gone', 'public'])).toThrow(/nothing: app\/gone, public$/)
})

test('a build fails when a chunk lists a file that it does not use', async () => {
  const building = build({
    configFile: false,
    logLevel: 'silent',
    plugins: [checkChunks()],
    build: { write: false, rolldownOptions: { input: resolve('app/domain/language.ts') } },
  })
  await expect(building).rejects.toThrow(/chunks.ts lists paths that match nothing: .*app\/ui\/spinner.tsx/)
})

test('the offline copy fails when a file that it lists is not built', () => {
  const { 'data/outbox/seal.ts': _moved, ...rest } = built()
  expect(() => fatesIn(rest)).toThrow(/match nothing: app\/data\/outbox\/seal.ts$/)
  expect(() => fatesIn(built(), ['shell.html', 'stills/cup.avif'])).toThrow(/match nothing: favicon.svg$/)
})

test('the offline copy takes ordering first, and nothing from behind the lock', () => {
  const fates = fatesIn(built())
  expect(fates).toMatchObject({
    'pages/shop/home-page.tsx': 'first',
    'features/checkout/checkout-panel.tsx': 'first',
    '../locales/it/ordering.po': 'first',
    'pages/owner/owner-page.tsx': 'later',
    '../locales/it/content.po': 'later',
  })
  const locked = Object.keys(fates).filter((source) => /^owner\/|panel\.po|workbook/.test(source))
  expect(new Set(locked.map((source) => fates[source]))).toEqual(new Set(['never']))
})

test('workers and fonts come with the code that asks for them', () => {
  const manifest = built()
  manifest['shell.html'].dynamicImports.push('cup/reader.ts')
  manifest['cup/reader.ts'] = { file: 'assets/reader.js', assets: ['assets/worker.js', 'assets/font.woff2'] }
  manifest.worker = { file: 'assets/worker.js' }
  manifest.font = { file: 'assets/font.woff2' }
  expect(fatesIn(manifest)).toMatchObject({ 'cup/reader.ts': 'later', worker: 'later', font: 'later' })
})
