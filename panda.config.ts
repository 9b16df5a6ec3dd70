import { defineConfig } from '@pandacss/dev'
import { globalCss } from './app/ui/theme/global-css.ts'
import { theme } from './app/ui/theme/theme.ts'

export default defineConfig({
  preflight: true,
  presets: ['@pandacss/preset-base'],
  include: ['./app/{ui,features,pages,shell}/**/*.{ts,tsx}'],
  importMap: '#styled',
  outdir: 'styled-system',
  jsxFramework: undefined,
  conditions: {
    extend: {
      // A tap leaves no hover state behind on a tablet.
      hover: ['@media (hover: hover)', '&:hover'],
    },
  },
  theme,
  globalCss,
})
