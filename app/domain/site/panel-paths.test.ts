import { expect, test } from 'vitest'
import { movedPanelAddress } from './panel-paths.ts'

test.each([
  ['en', '?tab=inbox&open=BC-2026-00001', '/stats/orders/BC-2026-00001'],
  ['es', '?tab=inbox&box=messages&open=M-1', '/es/estadisticas/messages/M-1'],
  ['de', '?tab=inbox&only=unread', '/de/statistiken/orders?only=unread'],
  ['en', '?tab=inbox&open=a/b', '/stats/orders/a%2Fb'],
  ['en', '?tab=prices', '/stats/prices'],
  ['en', '?tab=settings', '/stats/settings'],
  ['en', '?tab=statistics&from=2026-01-01', '/stats?from=2026-01-01'],
  ['en', '?from=2026-01-01', undefined],
] as const)('in %s, the old address %s leads to %s', (language, search, moved) => {
  expect(movedPanelAddress(language, search)).toBe(moved)
})
