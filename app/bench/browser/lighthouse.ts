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
const MOST_POINTS_LOST = 2
const NO_SCRIPTS = '--blocked-url-patterns=*.js'

interface Report {
  /** How fast Lighthouse found this machine; it slows any machine by the same factor. */
  environment: { benchmarkIndex: number }
  categories: Record<string, { score: number }>
  audits: Record<string, { numericValue: number }>
}

async function audit(cwd: string, url: string, ...options: string[]): Promise<Report> {
  const flags = ['--headless=new', ...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const { stdout } = await promisify(execFile)(
    join(cwd, 'node_modules/.bin/lighthouse'),
    [url, '--quiet', '--output=json', '--no-enable-error-reporting', ...options, `--chrome-flags=${flags.join(' ')}`],
    { env: { ...process.env, CHROME_PATH: findChromium() ?? chromium.executablePath() }, maxBuffer: 1e8 },
  )
  return JSON.parse(stdout)
}

const scoresOf = (reports: Report[]): number[] =>
  CATEGORIES.map((name) => Math.round(100 * median(reports.map(({ categories }) => categories[name]?.score ?? 0))))

function figureOf(path: string, reports: Report[], withoutScripts: Report[]): Figure {
  const [performance = 0, ...others] = scoresOf(reports)
  const [plain = 0] = scoresOf(withoutScripts)
  const [shift = 1, paint = 0, blocking = 0] = [
    'cumulative-layout-shift',
    'largest-contentful-paint',
    'total-blocking-time',
  ].map((name) => median(reports.map(({ audits }) => audits[name]?.numericValue ?? Number.NaN)))
  const speed = median(reports.map(({ environment }) => environment.benchmarkIndex))
  return {
    what: `Lighthouse, mobile, CPU index ${speed.toFixed(0)}: ${path}`,
    measured: `${performance} (${plain} without scripts) / ${others.join(' / ')}, shift ${shift.toFixed(3)}, paint ${paint.toFixed(0)} ms, blocked ${blocking.toFixed(0)} ms`,
    target: `within ${MOST_POINTS_LOST} / 100 / 100 / 100, shift 0`,
    isMet: performance >= plain - MOST_POINTS_LOST && others.every((score) => score === 100) && shift === 0,
  }
}

export async function benchLighthouse(url: string): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'bullcup-bench-'))
  try {
    await installPeers(folder, { lighthouse: '12' })
    const figures: Figure[] = []
    for (const path of PAGES) {
      const [reports, withoutScripts]: [Report[], Report[]] = [[], []]
      for (let run = 0; run < RUNS; run++) {
        reports.push(await audit(folder, url + path))
        withoutScripts.push(await audit(folder, url + path, NO_SCRIPTS, '--only-categories=performance'))
      }
      figures.push(figureOf(path, reports, withoutScripts))
    }
    return figures
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
