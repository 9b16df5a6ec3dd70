/** An iPhone or iPad, outside the installed app. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIosBrowserTab(): boolean {
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
  return isIos && !matchMedia('(display-mode: standalone)').matches
}
