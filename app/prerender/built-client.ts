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
  for (const imported of chunk.imports ?? []) filesOf(imported, found)
  return found.add(chunk.file)
}

/** A script for each file that the app and these sources need, after the files that it imports. */
export function scriptTags(sources: string[]): string {
  const files = [ENTRY, ...sources].reduce((found, source) => filesOf(source, found), new Set<string>())
  return [...files].map((file) => `<script type="module" crossorigin src="/${file}"></script>`).join('')
}
