import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium } from '@playwright/test'
import { findChromium, QUIET_FLAGS } from '../../tooling/find-chromium.mjs'
import { type Figure, median } from '../figure.ts'
import { installPeers } from '../peers.ts'

const PAGES = ['/', '/products/bullcup35', '/contact']
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
const RUNS = 5

interface Report {
  /** How fast Lighthouse found this machine; it slows any machine by the same factor. */
  environment: { benchmarkIndex: number }
  categories: Record<string, { score: number }>
  audits: Record<string, { numericValue: number }>
}

async function audit(cwd: string, url: string): Promise<Report> {
  const flags = ['--headless=new', ...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const { stdout } = await promisify(execFile)(
    join(cwd, 'node_modules/.bin/lighthouse'),
    [url, '--quiet', '--output=json', '--no-enable-error-reporting', `--chrome-flags=${flags.join(' ')}`],
    { env: { ...process.env, CHROME_PATH: findChromium() ?? chromium.executablePath() }, maxBuffer: 1e8 },
  )
  return JSON.parse(stdout)
}

function figureOf(path: string, reports: Report[]): Figure {
  const scores = CATEGORIES.map((name) =>
    Math.round(100 * median(reports.map(({ categories }) => categories[name]?.score ?? 0))),
  )
  const [shift = 1, paint = 0, blocking = 0] = [
    'cumulative-layout-shift',
    'largest-contentful-paint',
    'total-blocking-time',
  ].map((name) => median(reports.map(({ audits }) => audits[name]?.numericValue ?? Number.NaN)))
  const speed = median(reports.map(({ environment }) => environment.benchmarkIndex))
  return {
    what: `Lighthouse, mobile, CPU index ${speed.toFixed(0)}: ${path}`,
    measured: `${scores.join(' / ')}, shift ${shift.toFixed(3)}, paint ${paint.toFixed(0)} ms, blocked ${blocking.toFixed(0)} ms`,
    target: '100 in all four, shift 0',
    isMet: scores.every((score) => score === 100) && shift === 0,
  }
}

export async function benchLighthouse(url: string): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'bullcup-bench-'))
  try {
    await installPeers(folder, { lighthouse: '12' })
    const figures: Figure[] = []
    for (const path of PAGES) {
      const reports: Report[] = []
      for (let run = 0; run < RUNS; run++) reports.push(await audit(folder, url + path))
      figures.push(figureOf(path, reports))
    }
    return figures
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
