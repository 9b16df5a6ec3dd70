import type { Plugin } from 'vite'

const PREFIX = '\0lean:'

/** A device sets PDFs in the shop's type alone, breaks their lines itself, and gives them only JPEG pictures. */
const SOURCES = new Map([
  [
    'fontkit',
    `import { registerFormat } from 'fontkit/core'
    import { WOFF2Font } from 'fontkit/formats/WOFF2Font'
    registerFormat(WOFF2Font)
    export { create } from 'fontkit/core'`,
  ],
  ['linebreak', 'export const LineBreaker = undefined'],
  ['png-js', 'export default undefined'],
])

/** Keeps out of the offline copy what pdfkit imports for other work. */
export function leanPdfkit(): Plugin {
  return {
    name: 'lean-pdfkit',
    enforce: 'pre',
    resolveId: (source) => (SOURCES.has(source) ? PREFIX + source : undefined),
    load: (id) => (id.startsWith(PREFIX) ? SOURCES.get(id.slice(PREFIX.length)) : undefined),
  }
}
