import type { Plugin, Rolldown } from 'vite'
import { checkMatches, isIn, type Selection } from './source-paths.ts'

const packages = (...names: string[]): string[] => names.map((name) => `node_modules/${name}`)

/** Apart from the shop's own code, so that an update does not bring them again. */
const LIBRARIES: Selection = {
  paths: packages('react', 'react-dom', 'react-router', 'scheduler', '@lingui/core', '@lingui/react'),
}

const ENTRY: Selection = { paths: ['app/shell.html', 'app/shell/main.tsx'] }

/** Few files instead of many small ones: each costs a round trip, and a line in every page's import map. */
const SHARED: Record<string, Selection> = {
  icons: { paths: packages('lucide-react') },
  // Before the heavy groups, which would take them in and so come with a page that has no form.
  light: {
    paths: [
      'app/cup/empty-cup.tsx',
      'app/device/openings.ts',
      'app/domain/api/address.ts',
      'app/features/catalog/dead-end.tsx',
      'app/forms/privacy-notice.tsx',
      'app/forms/terms-text.tsx',
      'app/order/use-add-to-cart.ts',
      'app/ui/spinner.tsx',
    ],
  },
  background: { paths: ['app/shell/background.tsx'] },
  rules: {
    paths: [
      ...packages('valibot'),
      'app/domain/fields.ts',
      'app/domain/plain.ts',
      'app/domain/design/artwork.ts',
      'app/domain/order/closing.ts',
      'app/domain/order/row-schemas.ts',
      'app/domain/order/message.ts',
      'app/domain/order/order.ts',
      'app/domain/places/read-country.ts',
    ],
  },
  dexie: { paths: packages('dexie') },
  device: {
    paths: ['app/data', 'app/device/use-live.ts', 'app/order/use-priced-cart.ts', 'app/shell/device-watch.tsx'],
    except: ['app/data/sha256.ts', 'app/data/outbox/seal.ts'],
  },
  fields: {
    paths: [
      'app/forms/draft-offer.tsx',
      'app/forms/use-draft-form.ts',
      'app/forms/use-checked-form.ts',
      'app/ui/checkbox.tsx',
      'app/ui/field.tsx',
    ],
  },
  dialog: {
    paths: ['app/shell/menu-drawer.tsx', 'app/ui/dialog.tsx', 'app/ui/choice-group.tsx', 'app/ui/confirm-button.tsx'],
  },
  lines: {
    paths: ['app/order', 'app/device/save-file.ts'],
    except: ['app/order/estimate', 'app/order/inks', 'app/order/paper', 'app/order/progress', 'app/order/sharing'],
  },
  inks: { paths: ['app/order/inks/ink-picker.tsx'] },
  orders: { paths: ['app/features/orders'] },
  buying: {
    paths: [
      'app/cup/print/line-tone.ts',
      'app/cup/print/pixels.ts',
      'app/domain/order/delivery-estimate.ts',
      'app/forms/country-field.tsx',
      'app/forms/quantity-field.tsx',
      'app/i18n/use-lazy-part.ts',
      'app/cup/layer.ts',
      'app/ui/held.tsx',
      'app/ui/refused-field.ts',
    ],
  },
  printing: { paths: ['app/cup/print/line-band.ts', 'app/cup/print/paint-band.ts'] },
  pictures: {
    paths: [
      'app/features/content/layout/closing-call.tsx',
      'app/features/content/layout/points.tsx',
      'app/features/content/layout/split.tsx',
      'app/features/content/pictures/props.tsx',
      'app/features/content/pictures/scene.tsx',
    ],
  },
}

const HOME: Selection = { paths: ['app/pages/shop/home-page.tsx'] }

const isEntry = isIn(ENTRY)
const isHome = isIn(HOME)

const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'libraries', test: isIn(LIBRARIES) },
  { name: 'frame', tags: ['$initial'], test: (file) => !isEntry(file) },
  // What the home page imports, or it would have to download every shared group that holds a part of it.
  {
    debugName: 'home-parts',
    name: (file, build) => (build.getModuleInfo(file)?.importers.some(isHome) ? 'home-parts' : null),
  },
  ...Object.entries(SHARED).map(([name, selection]) => ({ name, test: isIn(selection) })),
]

/** What belongs in one download. Each group also takes what it imports, unless an earlier group has. */
export const CHUNKS = GROUPS.map((group, index) => ({ ...group, priority: GROUPS.length - index }))

/** Most of each runs as soon as it has loaded. */
const RUN_AT_ONCE = [
  'libraries',
  'frame',
  'background',
  'dialog',
  'fields',
  'rules',
  'dexie',
  'device',
  'customise-dialog',
]

/** Has Chromium compile such a file while it downloads, and not function by function on the main thread. */
export function hintCompiling(): Plugin {
  return {
    name: 'hint-compiling',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // The hint counts only in the first line, where Vite puts a list of its own.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && RUN_AT_ONCE.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
        }
      },
    },
  }
}

export function checkChunks(): Plugin {
  return {
    name: 'check-chunks',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildEnd(failure) {
      if (failure) return
      checkMatches(
        'app/tooling/chunks.ts',
        [LIBRARIES, ENTRY, HOME, ...Object.values(SHARED)],
        [...this.getModuleIds()],
      )
    },
  }
}
