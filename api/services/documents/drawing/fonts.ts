import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { FontFiles } from '#domain/paper/faces.ts'

const read = (file: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(file))

export const FONTS: FontFiles = {
  brand: ['latin', 'latin-ext'].map((part) =>
    read(`@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-${part}-wght-normal.woff2`),
  ),
  fallback: (weight) => read(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${weight === 'bold' ? '-Bold' : ''}.ttf`),
}
