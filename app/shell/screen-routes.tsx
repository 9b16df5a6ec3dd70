import type { ReactNode } from 'react'
import { type RouteObject, useRoutes } from 'react-router-dom'
import { patternsOf, ROUTE_NAMES } from '#domain/site/routes.ts'
import { usePlace } from '#ui/navigation/use-place.ts'
import { screenOf } from './screens.ts'

/** The page that says "not found", unless the path only has a slash too many, which the table forgives. */
function Unmatched(): ReactNode {
  const { Page } = screenOf(usePlace().route)
  return <Page />
}

// A route's paths share one component, so its page keeps its state when the language changes.
const SCREEN_ROUTES: RouteObject[] = [
  ...ROUTE_NAMES.flatMap((route) => patternsOf(route).map((path) => ({ path, Component: screenOf(route).Page }))),
  { path: '*', Component: Unmatched },
]

export function ScreenRoutes(): ReactNode {
  return useRoutes(SCREEN_ROUTES)
}
