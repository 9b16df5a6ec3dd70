/** A ref for a control that goes once it has acted. The focus then stays in its dialog, or in the page's content. */
export function keepFocusNear(control: HTMLElement | null): () => void {
  const around = control?.closest<HTMLElement>('[role=dialog], main')
  return () => void setTimeout(() => document.activeElement === document.body && around?.focus({ preventScroll: true }))
}
