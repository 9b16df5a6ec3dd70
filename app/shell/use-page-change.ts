import { useLayoutEffect, useRef } from 'react'
import { useLocation, useNavigationType } from 'react-router-dom'
import type { Place } from '#domain/site/routes.ts'
import { closeOverlay } from '#shop/overlay.ts'
import { entryOf } from './history-entry.ts'
import { saveLanguage } from './saved-language.ts'
import { enterPage, scrollBackTo } from './scroll-memory.ts'

/** Does what a browser does on a page: sets its language, scrolls to its start or to where it was left, and moves the focus. */
export function usePageChange({ language, route, param }: Place): void {
  const here = useLocation()
  const { hash } = here
  const { page } = entryOf(here)
  const navigation = useNavigationType()
  const screen = `${route}/${param}`
  const last = useRef({ screen, page: '' })

  // Before the paint, so that a reload can never undo a language that was seen.
  useLayoutEffect(() => {
    // Even the same value would have every element styled again.
    if (document.documentElement.lang !== language) document.documentElement.lang = language
    saveLanguage(language)
  }, [language])

  useLayoutEffect(() => {
    const before = last.current
    last.current = { screen, page }
    const isNewScreen = before.screen !== screen
    // A page that sends its visitor on may have opened a panel for the next one.
    if (isNewScreen && navigation !== 'REPLACE') closeOverlay()
    if (before.page === page) return
    const leftAt = enterPage(page)
    const wasScrolledBeforeStart = !before.page && scrollY > 0
    if (wasScrolledBeforeStart) return
    const anchor = hash ? document.getElementById(hash.slice(1)) : null
    if (leftAt !== undefined) scrollBackTo(leftAt)
    else if (anchor) anchor.scrollIntoView()
    else if (isNewScreen) scrollTo(0, 0)
    if (isNewScreen && navigation !== 'POP') document.getElementById('main')?.focus({ preventScroll: true })
  }, [screen, page, hash, navigation])
}
