/** A ref that tells its element which part of the screen a keyboard leaves free. iOS lays it over the page. */
export function followVisibleArea(element: HTMLElement | null): (() => void) | undefined {
  const viewport = window.visualViewport
  if (!element || !viewport) return undefined
  const fit = (): void => {
    const isZoomed = viewport.scale > 1
    element.style.setProperty('--visible-height', isZoomed ? null : `${viewport.height}px`)
    element.style.setProperty('--visible-top', isZoomed ? null : `${viewport.offsetTop}px`)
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
