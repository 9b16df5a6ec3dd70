const KEY = 'scroll-positions'
const REMEMBERED_PAGES = 50
/** A page that reads the device's database reaches its height a little late. */
const RESTORE_FRAMES = 60

let positions = new Map<string, number>()
let shownPage = ''

/** The browser restores a position before the app has drawn the page, and would move the page when Back closes a layer. */
export function takeOverScrolling(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  // Storage throws where the browser blocks it; positions then last as long as the document.
  try {
    if (load?.type !== 'navigate') positions = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'))
  } catch {}
  history.scrollRestoration = 'manual'
  addEventListener('scroll', () => positions.set(shownPage, scrollY))
  addEventListener('pageshow', () => {
    history.scrollRestoration = 'manual'
  })
  addEventListener('pagehide', () => {
    // A rendered page is whole before its scripts arrive, so there the browser is quicker.
    history.scrollRestoration = 'auto'
    try {
      sessionStorage.setItem(KEY, JSON.stringify([...positions].slice(-REMEMBERED_PAGES)))
    } catch {}
  })
}

/** Notes the position under this page from now on, and gives the one that it was left at. */
export function enterPage(page: string): number | undefined {
  const left = positions.get(page)
  shownPage = page
  positions.set(page, left ?? scrollY)
  return left
}

export function scrollBackTo(top: number, page = shownPage, framesLeft = RESTORE_FRAMES): void {
  if (page !== shownPage) return
  const isTallEnough = document.documentElement.scrollHeight - innerHeight >= Math.floor(top)
  if (isTallEnough || framesLeft === 0) scrollTo({ top, behavior: 'instant' })
  else requestAnimationFrame(() => scrollBackTo(top, page, framesLeft - 1))
}
