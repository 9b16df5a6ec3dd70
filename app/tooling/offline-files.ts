import { readFileSync } from 'node:fs'
import type { Manifest } from 'vite'

interface Entry {
  url: string
  revision: string | null
  size: number
}

/** Behind the owner's lock: never kept on a device. */
const OWNER_ONLY = /^owner\/(?!session)|\/panel\.po$|workbook/

/** What a buyer can do without, until everything that an order needs has arrived. */
const EXTRA =
  /\/seal\.ts$|^pages\/(?!shop|ordering)|\/studio\/|^cup\/|^features\/share\/|\/(?!core|ordering|customise)\w+\.po$/

/** The files that the app can reach without opening a source that matches `closed`. */
function reachable(manifest: Manifest, closed?: RegExp): Set<string> {
  const sources = new Set(['shell.html'])
  for (const source of sources) {
    const { imports = [], dynamicImports = [] } = manifest[source] ?? {}
    for (const next of [...imports, ...dynamicImports.filter((lazy) => !closed?.test(lazy))]) sources.add(next)
  }
  return new Set([...sources].map((source) => manifest[source]?.file ?? source))
}

/** Chooses, from the built files, those that the service worker keeps, and marks those that can come last. */
export function chooseOfflineFiles(entries: Entry[], clientDir: string): (Entry & { isExtra?: true })[] {
  const manifest: Manifest = JSON.parse(readFileSync(`${clientDir}/.vite/manifest.json`, 'utf8'))
  const [all, forBuyers, forOrdering] = [undefined, OWNER_ONLY, EXTRA].map((closed) => reachable(manifest, closed))
  const isOutside = (part: Set<string> | undefined, { url }: Entry): boolean =>
    Boolean(all?.has(url) && !part?.has(url))
  return entries
    .filter((entry) => !isOutside(forBuyers, entry) && !OWNER_ONLY.test(entry.url))
    .map((entry) => (isOutside(forOrdering, entry) ? { ...entry, isExtra: true } : entry))
}
