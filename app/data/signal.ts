/** Announces changes to something held in memory. It has the shape that `useSyncExternalStore` takes. */
export interface Signal {
  subscribe(listener: () => void): () => void
  revision(): number
  notify(): void
}

export function createSignal(): Signal {
  const listeners = new Set<() => void>()
  let revision = 0
  return {
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    revision: () => revision,
    notify() {
      revision += 1
      for (const listener of listeners) listener()
    },
  }
}
