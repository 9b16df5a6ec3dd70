/** Returns the way to call it off. */
export function afterNextPaint(act: () => void): () => void {
  let isWanted = true
  requestAnimationFrame(() => setTimeout(() => isWanted && act()))
  return () => {
    isWanted = false
  }
}
