/** Shares the latest `most` results among their callers. A failure is forgotten, so it can be tried again. */
export function recent<Value>(most: number): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>()
  return (key, make) => {
    const value = kept.get(key) ?? make()
    kept.delete(key)
    kept.set(key, value)
    for (const oldest of [...kept.keys()].slice(0, -most)) kept.delete(oldest)
    value.catch(() => kept.get(key) === value && kept.delete(key))
    return value
  }
}
