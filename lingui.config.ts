import { defineConfig } from '@lingui/conf'
import { formatter } from '@lingui/format-po'
import { LANGUAGES } from './app/domain/language.ts'

/** One catalog for each part that loads on its own, so a page downloads only its own words. */
const AREAS: Record<string, string[]> = {
  core: ['app/ui', 'app/i18n', 'app/state', 'app/shell', 'app/prerender', 'app/features/catalog', 'app/pages/shop'],
  ordering: ['app/features/{cart,checkout,orders,install}', 'app/pages/ordering', 'app/ui/order/state-badge.tsx'],
  customise: ['app/features/customise'],
  content: ['app/features/content', 'app/pages/content'],
  contact: ['app/features/contact', 'app/pages/contact'],
  planning: ['app/features/{planner,share}', 'app/pages/planning'],
  tracking: ['app/features/tracking', 'app/pages/tracking', 'app/ui/order'],
  owner: ['app/features/sign-in', 'app/pages/owner'],
  panel: ['app/features/{inbox,statistics,settings,export}', 'app/ui/owner'],
  workflow: ['app/features/{workflow,price-list,personal-data}', 'app/ui/order'],
  mail: ['api/services/mail'],
  documents: ['api/services/{workflow,documents}'],
}

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LANGUAGES],
  fallbackLocales: { default: 'en' },
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  orderBy: 'message',
  catalogs: Object.entries(AREAS).map(([area, folders]) => ({
    path: `<rootDir>/locales/{locale}/${area}`,
    include: folders.map((folder) => (folder.endsWith('.tsx') ? folder : `${folder}/**/*.{ts,tsx}`)),
    exclude: ['**/*.test.*', ...(area === 'core' ? ['**/app/ui/{order,owner}/**'] : [])],
  })),
})
