import { useEffectEvent, useLayoutEffect } from 'react'
import { useHydrated } from './use-hydrated.ts'

/** A rendered page's control can be changed before its script arrives. `report` then runs once, to catch up. */
export function useEarlyChange(report: () => void): void {
  const isHydrated = useHydrated()
  const onMount = useEffectEvent(() => isHydrated || report())
  useLayoutEffect(() => void onMount(), [])
}
