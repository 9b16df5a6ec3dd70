/** Long enough for React to see the failure; it would otherwise ask again without end. */
const FAILURE_KEPT_MS = 1000

/**
 * Shares one download among all callers, and lets a failed one be tried again. The promise is marked as React marks
 * its own, so `use` reads a finished one without suspending, which hydration depends on.
 */
export function loadOnce<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined
  function forget(): void {
    loading = undefined
  }
  return () => {
    if (loading) return loading
    const started = load()
    started.then(
      (value) => Object.assign(started, { status: 'fulfilled', value }),
      () => setTimeout(forget, FAILURE_KEPT_MS),
    )
    loading = started
    return started
  }
}
