import { expect, test } from 'vitest'
import { LANGUAGES } from '../language.ts'
import { pathTo, patternsOf, placeOf, ROUTE_NAMES, ROUTES } from './routes.ts'

test('every route leads back to itself in every language', () => {
  for (const route of ROUTE_NAMES) {
    const param = ROUTES[route].hasParam ? 'bullcup30' : undefined
    for (const language of LANGUAGES)
      expect(placeOf(pathTo(route, language, param))).toEqual({ route, language, param })
  }
})

test.each([
  ['/es/vasos-reutilizables', 'es', 'home'],
  ['/de/', 'de', 'home'],
  ['/fr/stats', 'fr', 'owner'],
  ['/IT/Chi-Siamo/', 'it', 'about'],
  ['/en', 'en', undefined],
  ['/es/quality', 'es', undefined],
  ['/products', 'en', undefined],
  ['/products/bullcup30/more', 'en', undefined],
  ['/wash/more', 'en', undefined],
  ['//w%61sh', 'en', 'wash'],
  ['/%zz', 'en', undefined],
])('%s is in %s and opens %s', (path, language, route) => {
  expect(placeOf(path)).toMatchObject({ language, route })
})

test.each(LANGUAGES)('the owner’s page keeps a sub-path as it was written, in %s', (language) => {
  const subPath = 'orders/BC-2026-00001'
  expect(placeOf(pathTo('owner', language, subPath))).toEqual({ route: 'owner', language, subPath })
})

test('each pattern for the router leads to the same route in the table', () => {
  for (const route of ROUTE_NAMES) for (const pattern of patternsOf(route)) expect(placeOf(pattern).route).toBe(route)
  expect(patternsOf('owner')).toEqual(expect.arrayContaining(['/stats/*', '/es/stats/*', '/es/estadisticas/*']))
})
