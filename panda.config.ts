import { defineConfig } from '@pandacss/dev'
import { globalCss } from './app/ui/theme/global-css.ts'
import { leanPreset } from './app/ui/theme/lean-preset.ts'
import { theme } from './app/ui/theme/theme.ts'

export default defineConfig({
  preflight: true,
  eject: true,
  presets: [leanPreset],
  include: ['./app/{ui,device,cup,shop,forms,order,designer,features,owner,pages,shell}/**/*.{ts,tsx}'],
  importMap: '#styled',
  outdir: 'styled-system',
  shorthands: false,
  theme,
  globalCss,
})
