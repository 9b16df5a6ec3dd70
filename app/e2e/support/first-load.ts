import { gzipSync } from 'node:zlib'
import type { Locator, Page } from '@playwright/test'

export async function openUntilHydrated(page: Page, url: string): Promise<void> {
  await page.addInitScript("addEventListener('hydrated', () => document.body.classList.add('hydrated'))")
  await page.goto(url, { waitUntil: 'domcontentloaded' })
  await page.locator('body.hydrated').waitFor()
}

/** Opens a page with only the scripts that it names, waits for it to hydrate, and gives their gzipped bytes. */
export async function scriptBytesToHydrate(page: Page, url: string): Promise<number> {
  const html = await (await fetch(url)).text()
  const template = /<template id="app-scripts">(.*?)<\/template>/s.exec(html)?.[1] ?? ''
  const scripts = [...template.matchAll(/(?:src|href)="(.*?)"/g)].map(([, path = '']) => new URL(path, url).href)
  // Any other script is left waiting, so hydration proves that these are enough.
  await page.route('**/*.js', (route) => (scripts.includes(route.request().url()) ? route.continue() : undefined))
  await openUntilHydrated(page, url)
  const inline = /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? ''
  const sources = await Promise.all(scripts.map(async (script) => (await fetch(script)).text()))
  return [inline, ...sources].reduce((bytes, source) => bytes + gzipSync(source, { level: 9 }).length, 0)
}

/** How many of these elements React has taken over. */
export function hydratedAmong(elements: Locator): Promise<number> {
  return elements.evaluateAll((all) => all.filter((one) => Object.keys(one).join().includes('__reactFiber')).length)
}
