import { useEffect } from 'react'
import { type CartCode, correctCartCode } from '#data/cart.ts'
import { deviceStatus } from '#device/device-status.ts'
import { SHIPPED_SNAPSHOT } from '#domain/site/snapshot.ts'
import { currentOverlay } from '#shop/overlay.ts'
import { refreshShop } from '#shop/refresh-shop.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { useStore } from '#ui/store.ts'
import { lookUpCode } from './look-up-code.ts'

/** Checks the cart's code again when the shop's codes change, when the signal returns, and when a total is shown. */
export function useCurrentCode(applied: CartCode | null | undefined): void {
  const code = applied?.code
  const snapshot = useSnapshot()
  const { isOffline } = useStore(deviceStatus)
  const kind = useStore(currentOverlay)?.kind
  const panel = kind === 'cart' || kind === 'checkout' ? kind : undefined

  useEffect(() => {
    if (code && panel) void refreshShop()
  }, [code, panel])

  useEffect(() => {
    // The codes that came with the app may be older than the cart's.
    if (!code || snapshot === SHIPPED_SNAPSHOT) return
    let isCurrent = true
    void lookUpCode(snapshot.codes, code).then(async (found) => {
      if (isCurrent && found?.percent !== null) await correctCartCode(code, found?.percent)
    })
    return () => {
      isCurrent = false
    }
  }, [code, snapshot, isOffline, panel])
}
