import { readFileSync } from 'node:fs'
import type { Manifest } from 'vite'

const read = (file: string): string => readFileSync(new URL(`../client/${file}`, String(import.meta.url)), 'utf8')

const manifest: Manifest = JSON.parse(read('.vite/manifest.json'))
const shell = read('shell.html')
const ENTRY = 'shell.html'

const ASSET_TAGS = /<script type="module"[^>]*><\/script>|<link rel="(modulepreload|stylesheet)"[^>]*>/g

/** The offline shell without its title, scripts and styles: a prerendered page brings those in its own way. */
export const BARE_SHELL = shell
  .replace(ASSET_TAGS, '')
  .replace(/<title>.*<\/title>/, '')
  .replace(/>\s+</g, '><')
export const IMPORT_MAP = /<script type="importmap">(.*?)<\/script>/s.exec(shell)?.[1] ?? ''
export const STYLES = read(manifest['style.css']?.file ?? '')

function filesOf(source: string, found: Set<string>): Set<string> {
  const chunk = manifest[source]
  if (!chunk) throw new Error(`The build has no file for ${source}`)
  if (found.has(chunk.file)) return found
  found.add(chunk.file)
  for (const imported of chunk.imports ?? []) filesOf(imported, found)
  return found
}

/** The tags that start the app, and fetch at once everything that these sources need. */
export function scriptTags(sources: string[]): string {
  const [entry, ...rest] = [ENTRY, ...sources].reduce((found, source) => filesOf(source, found), new Set<string>())
  const preloads = rest.map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`)
  return `<script type="module" crossorigin src="/${entry}"></script>${preloads.join('')}`
}
