import type { Plugin } from 'vite'

const ID = '\0lean-fontkit'

const SOURCE = `
import { registerFormat } from 'fontkit/core'
import { WOFF2Font } from 'fontkit/formats/WOFF2Font'
registerFormat(WOFF2Font)
export { create } from 'fontkit/core'`

/** A device sets PDFs in the shop's type alone, so it needs none of fontkit's other formats and scripts. */
export function leanFontkit(): Plugin {
  return {
    name: 'lean-fontkit',
    enforce: 'pre',
    resolveId: (source) => (source === 'fontkit' ? ID : undefined),
    load: (id) => (id === ID ? SOURCE : undefined),
  }
}
