import { useEffect, useState } from 'react'

interface PendingKeys {
  keys: string[]
  add(key: string): void
  remove(key: string): void
}

/** The keys of a form's undelivered messages. They last as long as the tab, so the next user of a tablet sees none. */
export function usePendingKeys(form: string): PendingKeys {
  const item = `bullcup-pending-${form}`
  const [keys, setKeys] = useState<string[]>()

  useEffect(() => {
    try {
      if (keys) sessionStorage.setItem(item, keys.join(' '))
      else setKeys(sessionStorage.getItem(item)?.match(/\S+/g) ?? [])
    } catch {
      // Where the browser forbids storage, they last until a reload.
    }
  }, [item, keys])

  return {
    keys: keys ?? [],
    add: (key) => setKeys((before = []) => [...before, key]),
    remove: (key) => setKeys((before = []) => before.filter((other) => other !== key)),
  }
}
