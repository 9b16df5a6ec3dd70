import type { ComponentType } from 'react'
import type { Place, RouteName } from '#domain/site/routes.ts'
import { type LazyComponent, lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { loadTexts } from '#i18n/texts.ts'

export interface Screen {
  Page: LazyComponent<object>
  /** The page's source file and its catalog, so that the prerendered page can ask for both early. */
  file: string
  area: string
}

const PAGES = import.meta.glob<{ default: ComponentType }>('../pages/*/*-page.tsx')

/** A route's screen is `pages/<text area>/<route-name>-page.tsx`. The shop's texts are the core ones. */
const SCREENS = new Map(
  Object.entries(PAGES).map(([path, importPage]): [string, Screen] => {
    const [, , folder = '', fileName = ''] = path.split('/')
    const area = folder === 'shop' ? 'core' : folder
    const name = fileName.replace('-page.tsx', '').replaceAll('-', '')
    return [name, { Page: lazyWithTexts(importPage, area), file: `pages/${folder}/${fileName}`, area }]
  }),
)

export function screenOf(route: RouteName | undefined): Screen {
  return SCREENS.get(route?.toLowerCase() ?? '') ?? (SCREENS.get('notfound') as Screen)
}

/** Fetches the code and the texts without which a place cannot be shown. */
export function loadScreen({ language, route }: Place): Promise<unknown> {
  return Promise.all([loadTexts(language, 'core'), screenOf(route).Page.preload(language)])
}
