import { execFile } from 'node:child_process'
import { readdir, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { serveBullcup } from './testing/bullcup-process.ts'
import { clientOf } from './testing/client.ts'
import { SAMPLE_ORDER } from './testing/samples.ts'
import { temporaryFolder } from './testing/test-shop.ts'

const TIMEOUT_MS = 15 * 60_000
const { NODE_ENV: _test, ...env } = process.env

function run(command: string, words: string[], cwd?: string) {
  return promisify(execFile)(command, words, { cwd, env, maxBuffer: 2 ** 26 })
}

async function packTarball(): Promise<string> {
  const folder = await temporaryFolder()
  // Other tests are using the build, so it is packed as it is.
  await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder])
  return join(folder, (await readdir(folder))[0] as string)
}

/** The files as they are now, committed or not, and nothing that git ignores. */
async function makeGitUrl(): Promise<string> {
  const repository = await temporaryFolder()
  await run('git', ['init', '--bare', repository])
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false']
  const git = (...words: string[]) => run('git', [...identity, '--git-dir', repository, '--work-tree', '.', ...words])
  await git('add', '--all')
  await git('commit', '--quiet', '--message', 'Test')
  return `git+${pathToFileURL(repository)}`
}

async function changeTimesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true })
  return Promise.all(names.sort().map(async (name) => `${name} ${(await stat(join(folder, name))).mtimeMs}`))
}

test.each([
  ['the tarball', packTarball],
  ['a git URL', makeGitUrl],
])('installed from %s, bullcup serves the shop and takes an order', { timeout: TIMEOUT_MS }, async (_from, source) => {
  const cwd = await temporaryFolder()
  await writeFile(join(cwd, 'package.json'), '{}')
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', await source()], cwd)
  const installed = join(cwd, 'node_modules', 'bullcup')
  expect((await readdir(installed)).filter((name) => name !== 'README.md')).toEqual(['dist', 'package.json'])
  expect(await readdir(join(cwd, 'node_modules'))).not.toContain('react')
  const before = await changeTimesIn(installed)

  const server = await serveBullcup({ cwd, program: [join(cwd, 'node_modules', '.bin', 'bullcup')] })
  onTestFinished(async () => void (await server.stop()))
  const shop = clientOf(() => server.url)
  const page = String((await shop.get('/de')).body)
  expect(page).toContain('lang="de"')
  expect((await shop.get(/href="(\/assets\/[^"]+)"/.exec(page)?.[1] as string)).status).toBe(200)
  expect((await shop.post('/api/orders', SAMPLE_ORDER)).body.totalCents).toBe(37_590)
  expect(String((await shop.get('/api/products/bullcup35/template.pdf')).body)).toMatch(/^%PDF/)
  expect(await server.stop()).toBe(0)

  expect(await changeTimesIn(installed)).toEqual(before)
  expect(await readdir(cwd)).toEqual(['data', 'node_modules', 'package-lock.json', 'package.json'])
})
