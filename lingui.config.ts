import { defineConfig } from '@lingui/conf'
import { formatter } from '@lingui/format-po'
import { LANGUAGES } from './app/domain/language.ts'

/** One catalog for each part that loads on its own, so a page downloads only its own words. */
const AREAS: Record<string, string[]> = {
  core: ['app/{ui,i18n,device,cup,shop,forms,order,shell,prerender}', 'app/features/catalog', 'app/pages/shop'],
  ordering: ['app/features/{cart,checkout,orders,install}', 'app/pages/ordering', 'app/order/progress/state-badge.tsx'],
  customise: ['app/features/customise'],
  content: ['app/features/content', 'app/pages/content'],
  contact: ['app/features/contact', 'app/pages/contact'],
  planning: ['app/features/{planner,share}', 'app/pages/planning'],
  tracking: ['app/features/tracking', 'app/pages/tracking', 'app/order/progress'],
  owner: ['app/owner/session', 'app/pages/owner'],
  panel: ['app/owner', 'app/order/progress'],
  mail: ['api/services/mail'],
  documents: ['api/services/{orders,proformas,mockups,documents}'],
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
    exclude: ['**/*.test.*', ...(area === 'core' ? ['**/app/order/progress/**'] : [])],
  })),
})
