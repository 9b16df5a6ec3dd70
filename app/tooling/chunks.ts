import type { Rolldown } from 'vite'

/** What belongs in one download. Each group also takes what it imports, unless an earlier group has. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // Apart from the shop's own code, so that an update does not bring them again.
  { name: 'libraries', test: /node_modules.(react|react-dom|react-router|scheduler|@lingui.\w+)[\\/]/, priority: 9 },
  { name: 'frame', tags: ['$initial'], test: /^(?!.*(shell\.html|main\.tsx))/, priority: 8 },
  { name: 'home', test: /pages.shop.home-page/, priority: 7 },
  // Few files instead of many small ones: each costs a round trip, and a line in every page's import map.
  { name: 'icons', test: /node_modules.lucide-react/, priority: 6 },
  {
    name: 'rules',
    test: /node_modules.valibot|app.domain.(\w+.)?(fields|plain|cart-line|artwork|order|message|countries)\.ts/,
    priority: 5,
  },
  { name: 'dexie', test: /node_modules.dexie[\\/]/, priority: 4 },
  { name: 'device', test: /app.data.(?!sha256|outbox.seal)|app.(device.use-live|order.use-priced-cart)/, priority: 3 },
  {
    name: 'parts',
    test: /app.(order.(use-add|add-lines|totals)|i18n.(field|failure)|ui.(checkbox|spinner|stepper)|cup.empty-cup|forms.privacy|device.save-file)/,
    priority: 2,
  },
]
