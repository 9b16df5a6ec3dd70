import { useEffect, useLayoutEffect, useRef } from 'react'
import { useLocation, useNavigationType } from 'react-router-dom'
import type { Place } from '#domain/routes.ts'
import { closeOverlay } from '#state/overlay.ts'
import { saveLanguage } from './saved-language.ts'

/** Does what a browser does on a new page: sets its language, scrolls to its start and moves the focus there. */
export function useArrival({ language, route, param }: Place): void {
  const { hash, key } = useLocation()
  const navigation = useNavigationType()
  const screen = `${route}/${param}`
  const last = useRef({ screen, key })

  useEffect(() => {
    // Even the same value would have every element styled again.
    if (document.documentElement.lang !== language) document.documentElement.lang = language
    saveLanguage(language)
  }, [language])

  useLayoutEffect(() => {
    const before = last.current
    last.current = { screen, key }
    // A page that sends its visitor on may have opened a panel for the next one.
    if (before.screen !== screen && navigation !== 'REPLACE') closeOverlay()
    if (navigation === 'POP' || before.key === key) return
    const anchor = hash ? document.getElementById(hash.slice(1)) : null
    if (anchor) anchor.scrollIntoView()
    else if (before.screen !== screen) scrollTo(0, 0)
    if (before.screen !== screen) document.getElementById('main')?.focus({ preventScroll: true })
  }, [screen, key, hash, navigation])
}
