import { pathTo, type RouteName } from './routes.ts'

/** The screens in the menu of the installed app's icon. */
export const SHORTCUT_ROUTES = ['myOrders', 'planner', 'contact'] as const

/** The query tells a shortcut, which opens in the saved language, from a link to the English page. */
export const shortcutTo = (route: RouteName): string => `${pathTo(route, 'en')}?shortcut`
