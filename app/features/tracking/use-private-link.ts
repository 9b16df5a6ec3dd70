import { useEffect, useEffectEvent, useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { watchForgetting } from '#data/buyer.ts'
import { howPageLoaded, usePageCache } from '#device/page-load.ts'

let hasShownAnOrder = false

/** When this history entry first showed its order. */
const openedAt = (): number | undefined => history.state?.openedAt

function hasComeBack(): boolean {
  const isFreshLoad = !hasShownAnOrder && ['navigate', 'reload'].includes(howPageLoaded() ?? '')
  return openedAt() !== undefined && !isFreshLoad
}

/**
 * Whether the link in the address may still show its order. It survives a reload, but not leaving the page or
 * "Forget my details": whoever presses Back may be the next person. The token is then taken out of the history.
 */
export function usePrivateLink(): boolean {
  const location = useLocation()
  const navigate = useNavigate()
  const [isOpen, setOpen] = useState(() => !hasComeBack())
  const close = (): void => void navigate(location.pathname, { replace: true, state: { wasClosed: true } })
  const closeNow = useEffectEvent(close)

  usePageCache('pagehide', () => setOpen(false))
  usePageCache('pageshow', close)

  useEffect(() => {
    if (hasComeBack()) closeNow()
    hasShownAnOrder = true
    return watchForgetting(openedAt() ?? Date.now(), () => closeNow())
  }, [])

  // Each entry counts, such as the one that a change of language adds.
  useEffect(() => history.replaceState({ openedAt: Date.now(), ...history.state }, ''), [location])

  return isOpen
}
