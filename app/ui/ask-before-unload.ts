/** Has the browser ask before the page is left. Returns the way to stop. */
export function askBeforeUnload(): () => void {
  const ask = (event: Event): void => event.preventDefault()
  addEventListener('beforeunload', ask)
  return () => removeEventListener('beforeunload', ask)
}
