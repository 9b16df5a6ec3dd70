import type { Submission } from './records.ts'

type Revised = Pick<Submission, 'revision' | 'noted'>

// A note raises its record's revision, so that a second note can be told to be stale. It makes nothing else stale.

/** The first revision since which only the note has changed. */
const unchangedSince = ({ revision, noted }: Revised): number => (noted?.to === revision ? noted.from : revision)

export const isStale = (record: Revised, shown: number): boolean =>
  shown < unchangedSince(record) || shown > record.revision

/** Whether this text, begun at that revision, would replace a note that its writer has not seen. */
export function overwritesNote({ noted, ownerNote }: Submission, text: string, shown: number): boolean {
  return shown < (noted?.to ?? 0) && text !== ownerNote
}

export function withNote<Item extends Submission>(record: Item, ownerNote: string): Item {
  if (ownerNote === record.ownerNote) return record
  const revision = record.revision + 1
  return { ...record, ownerNote, revision, noted: { from: unchangedSince(record), to: revision } }
}
