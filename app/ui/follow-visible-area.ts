/** A ref that tells its element which part of the screen a keyboard leaves free. iOS lays it over the page. */
export function followVisibleArea(element: HTMLElement | null): (() => void) | undefined {
  const viewport = window.visualViewport
  if (!element || !viewport) return undefined
  const fit = (): void => {
    // Setting them has the whole dialog styled again, so they stay unset while nothing is covered.
    const isWhole = viewport.height === document.documentElement.clientHeight && viewport.offsetTop === 0
    const isFree = isWhole || viewport.scale > 1
    element.style.setProperty('--visible-height', isFree ? null : `${viewport.height}px`)
    element.style.setProperty('--visible-top', isFree ? null : `${viewport.offsetTop}px`)
  }
  const stop = new AbortController()
  for (const event of ['resize', 'scroll']) viewport.addEventListener(event, fit, stop)
  // A keyboard may be open already. Measuring at once would force a layout in the middle of the tap.
  const firstFit = requestAnimationFrame(fit)
  return () => {
    stop.abort()
    cancelAnimationFrame(firstFit)
  }
}
