import { relative } from 'node:path'
import type { Plugin } from 'vite'
import { cached } from './build-cache.ts'

/** Expands Lingui's macros. The React plugin has no Babel hook, and only files that import a macro need one. */
export function linguiMacros(): Plugin {
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: /@lingui\/(core|react)\/macro/ },
      async handler(source, filename) {
        // In production the macros leave out each text's English.
        const inputs = [relative('.', filename), source, process.env.NODE_ENV ?? '']
        const expanded = await cached(inputs, async () => {
          const { transformAsync } = await import('@babel/core')
          const result = await transformAsync(source, {
            filename,
            babelrc: false,
            configFile: false,
            sourceMaps: true,
            parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
            plugins: ['@lingui/babel-plugin-lingui-macro'],
          })
          return JSON.stringify({ code: result?.code, map: result?.map })
        })
        return JSON.parse(String(expanded))
      },
    },
  }
}
