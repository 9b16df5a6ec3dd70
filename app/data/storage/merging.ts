import { type Reader, type RowChanges, withChanges } from './rows.ts'

export interface Versions<Shape> {
  /** What could be seen of the stored value when memory took the change. */
  seen: Shape | undefined
  held: Shape | undefined
  stored: Shape | undefined
}

/** Joins a value held in memory with a stored one that it did not know of. `isHeld` asks about other values. */
type Merge = (versions: Versions<never>, isHeld: (name: string) => boolean) => unknown

/** By the value's name. Without one, memory wins. */
export type Merges = Record<string, Merge>

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other)

interface Merging {
  /** Reads through what memory holds. */
  over(below: Reader): Reader
  /** Call it before memory takes these writes. */
  noteSeen(below: Reader, writes: RowChanges): Promise<void>
}

export function merging(unsaved: RowChanges, merges: Merges): Merging {
  const seenValues = new Map<string, unknown>()
  const isHeld = (name: string): boolean => unsaved.values.has(name)

  function merged(name: string, stored: unknown): unknown {
    if (!isHeld(name)) return stored
    const [merge, seen, held] = [merges[name], seenValues.get(name), unsaved.values.get(name)]
    return !merge || isSame(seen, stored) ? held : merge({ seen, held, stored } as Versions<never>, isHeld)
  }

  return {
    over(below) {
      const reader = withChanges(below, unsaved)
      return {
        ...reader,
        get: (table, key) =>
          table === 'values'
            ? below.get(table, key).then((row) => merged(key, row) as typeof row)
            : reader.get(table, key),
      }
    },
    async noteSeen(below, writes) {
      for (const name of Object.keys(merges)) {
        if (writes.values.has(name)) seenValues.set(name, await below.get('values', name))
      }
    },
  }
}
