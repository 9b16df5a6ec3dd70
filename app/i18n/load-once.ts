/**
 * Shares one download among all callers. The promise is marked as React marks its own,
 * so `use` reads a finished one without suspending, which hydration depends on.
 */
export function loadOnce<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined
  return () => {
    loading ??= load().then((value) => {
      Object.assign(loading as object, { status: 'fulfilled', value })
      return value
    })
    return loading
  }
}
