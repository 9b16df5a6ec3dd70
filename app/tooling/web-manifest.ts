import type { ManifestOptions } from 'vite-plugin-pwa'
import { type SHORTCUT_ROUTES, shortcutTo } from '../domain/site/shortcuts.ts'

const icon = (name: string, size: number, purpose: 'any' | 'maskable'): ManifestOptions['icons'][number] => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
})

const shortcut = (name: string, route: (typeof SHORTCUT_ROUTES)[number]): ManifestOptions['shortcuts'][number] => ({
  name,
  url: shortcutTo(route),
  icons: [icon('icon', 192, 'any')],
})

export const WEB_MANIFEST: Partial<ManifestOptions> = {
  id: '/',
  name: 'Bullcup',
  short_name: 'Bullcup',
  description: 'Order custom-printed reusable cups, with or without a signal.',
  start_url: '/',
  display: 'standalone',
  theme_color: '#0d4a35',
  background_color: '#faf6ee',
  icons: [192, 512].flatMap((size) => [icon('icon', size, 'any'), icon('maskable', size, 'maskable')]),
  screenshots: [
    { src: '/screenshots/narrow.png', sizes: '540x1110', type: 'image/png', form_factor: 'narrow' },
    { src: '/screenshots/wide.png', sizes: '1280x800', type: 'image/png', form_factor: 'wide' },
  ],
  shortcuts: [
    shortcut('My orders', 'myOrders'),
    shortcut('Quantity planner', 'planner'),
    shortcut('Contact', 'contact'),
  ],
}
