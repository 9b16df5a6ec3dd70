import { queueVisit } from '#data/visits.ts'
import type { VisitReport } from '#domain/visits/visit.ts'

const NOTE_PREFIX = 'visit:'

/** Where localStorage is denied or full, a visit has only its write to IndexedDB. */
function withNotes(use: (notes: Storage) => void): void {
  try {
    use(localStorage)
  } catch {}
}

/** A closing page may abort its write to IndexedDB, so a visit is noted synchronously until it is in the outbox. */
export function keepVisit(visit: VisitReport): void {
  const key = NOTE_PREFIX + visit.id
  withNotes((notes) => notes.setItem(key, JSON.stringify(visit)))
  queueVisit(visit).then(
    () => withNotes((notes) => notes.removeItem(key)),
    (error: unknown) => console.warn('Failed to track page visit', error),
  )
}

/** Queues what closed pages left. A visit that did arrive counts once, by its id. */
export function recoverVisits(): void {
  withNotes((notes) => {
    for (const [key, note] of Object.entries(notes)) if (key.startsWith(NOTE_PREFIX)) keepVisit(JSON.parse(note))
  })
}
