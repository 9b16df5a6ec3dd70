import { lingui } from '@lingui/vite-plugin'
import { defineConfig } from 'vitest/config'
import { linguiMacros } from './app/tooling/lingui-macros.ts'

export default defineConfig(({ mode }) => ({
  plugins: [linguiMacros(), lingui()],
  test: {
    include: [mode === 'soak' ? '{app,api}/**/*.soak.ts' : '{app,api}/**/*.test.{ts,tsx}'],
    testTimeout: mode === 'soak' ? 0 : 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
}))
