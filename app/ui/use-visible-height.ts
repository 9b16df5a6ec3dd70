import { useEffect } from 'react'

/** Publishes the part of the screen that a keyboard leaves free. iOS lays it over the page instead of resizing it. */
export function useVisibleHeight(): void {
  useEffect(() => {
    const viewport = window.visualViewport
    if (!viewport) return
    const { style } = document.documentElement
    const publish = (): void => {
      const isZoomed = viewport.scale > 1
      style.setProperty('--visible-height', isZoomed ? null : `${viewport.height}px`)
      style.setProperty('--visible-top', isZoomed ? null : `${viewport.offsetTop}px`)
    }
    const stop = new AbortController()
    for (const event of ['resize', 'scroll']) viewport.addEventListener(event, publish, stop)
    publish()
    return () => stop.abort()
  }, [])
}
