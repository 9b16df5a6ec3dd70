import { resolve } from 'node:path'
import { lingui } from '@lingui/vite-plugin'
import react from '@vitejs/plugin-react'
import { defineConfig, type EnvironmentOptions } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { devApi } from './api/dev-plugin.ts'
import { CHUNKS, checkChunks, hintCompiling } from './app/tooling/chunks.ts'
import { devShell } from './app/tooling/dev-shell.ts'
import { foldStyles } from './app/tooling/fold-styles.ts'
import { leanPdfkit } from './app/tooling/lean-pdfkit.ts'
import { linguiMacros } from './app/tooling/lingui-macros.ts'
import { chooseOfflineFiles, OFFLINE_GLOBS } from './app/tooling/offline-files.ts'
import { pdfReader } from './app/tooling/pdf-reader.ts'
import { precompress } from './app/tooling/precompress.ts'
import { WEB_MANIFEST } from './app/tooling/web-manifest.ts'

const outDir = (part: string): string => resolve('dist', part)

function forNode(part: string, input: string | Record<string, string>): EnvironmentOptions {
  return {
    consumer: 'server',
    build: {
      ssr: true,
      outDir: outDir(part),
      emptyOutDir: true,
      copyPublicDir: false,
      // Shared code stays beside the programs, which it finds by its own path.
      rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  }
}

/** The package's exports name only its development build, which carries its warnings. */
const ROUTER_FOR_PRODUCTION = {
  'react-router/dom': resolve('node_modules/react-router/dist/production/dom-export.mjs'),
  'react-router': resolve('node_modules/react-router/dist/production/index.mjs'),
}

export default defineConfig(({ command }) => ({
  root: 'app',
  logLevel: command === 'build' ? 'warn' : 'info',
  publicDir: resolve('public'),
  css: { postcss: resolve('.') },
  resolve: { alias: command === 'build' ? ROUTER_FOR_PRODUCTION : {} },
  plugins: [
    linguiMacros(),
    foldStyles(),
    lingui({ failOnCompileError: true }),
    react(),
    checkChunks(),
    hintCompiling(),
    pdfReader(),
    devApi(),
    devShell(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'sw.ts',
      outDir: outDir('client'),
      injectRegister: false,
      includeManifestIcons: false,
      manifest: WEB_MANIFEST,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: OFFLINE_GLOBS,
        manifestTransforms: [(entries) => ({ manifest: chooseOfflineFiles(entries, outDir('client')) })],
      },
    }).map((plugin) => ({ ...plugin, applyToEnvironment: ({ name }) => name === 'client' })),
  ],
  worker: { plugins: () => [leanPdfkit(), pdfReader()] },
  environments: {
    client: {
      build: {
        outDir: outDir('client'),
        emptyOutDir: true,
        manifest: true,
        cssCodeSplit: false,
        reportCompressedSize: false,
        // A changed chunk then leaves the names of the chunks that import it alone, so an update stays small.
        chunkImportMap: true,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: resolve('app/shell.html'),
          output: { codeSplitting: { groups: CHUNKS } },
        },
      },
    },
    prerender: {
      ...forNode('prerender', resolve('app/prerender/render.ts')),
      // React and the rest are bundled in, so the installed package does not depend on them.
      resolve: { noExternal: true },
      define: { 'process.env.NODE_ENV': '"production"' },
    },
    server: forNode('server', {
      main: resolve('api/main.ts'),
      // The browser tests start it without the command line.
      server: resolve('api/server.ts'),
      drawing: resolve('api/services/documents/drawing/main.ts'),
    }),
  },
  builder: {
    async buildApp(builder) {
      for (const part of ['client', 'prerender', 'server']) {
        const environment = builder.environments[part]
        if (environment) await builder.build(environment)
      }
      await precompress(outDir('client'))
    },
  },
}))
