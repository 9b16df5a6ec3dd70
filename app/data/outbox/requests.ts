import type { CallWith, PathOf, Sent } from '#domain/api/calls.ts'
import type { ArtworkFile } from '#domain/design/artwork.ts'
import { thisDevice } from '../device.ts'
import { newKey } from '../new-key.ts'
import { having } from '../storage/entry-queries.ts'
import { isShare, type RequestEntry, waitingUploads } from './entry.ts'
import { submit } from './submit.ts'

type LinkCall = CallWith<{ access: 'link'; isKeyed: true }> & `POST ${string}`

export type KeyedRequest = { [Name in LinkCall]: { path: PathOf<Name>; body: Sent<Name, 'body'> } }[LinkCall] & {
  /** The private link's token. Requests that share one arrive in the order in which they were made. */
  token: string
  /** Files from `saveArtworkFile`, uploaded once the request has arrived. */
  files?: ArtworkFile[]
}

export function requestOf(
  { files = [], ...request }: Pick<RequestEntry, 'path' | 'token' | 'body'> & Pick<KeyedRequest, 'files'>,
  createdAt: number,
): RequestEntry {
  const uploads = waitingUploads(files)
  return { ...request, kind: 'request', key: newKey(), createdAt, state: 'waiting', privacy: 'unlisted', uploads }
}

/** Queues a POST whose answer echoes its Idempotency-Key. */
export function enqueue(request: KeyedRequest, device = thisDevice): Promise<RequestEntry> {
  const entry = requestOf(request, device.now())
  return submit({ compose: () => entry }, device)
}

/** What this device has queued from one private page, oldest first. */
export async function listRequests(token: string, device = thisDevice): Promise<RequestEntry[]> {
  const entries = await device.store.entries(having('token', token))
  return entries
    .filter((entry): entry is RequestEntry => entry.kind === 'request' && entry.token === token)
    .sort((a, b) => a.createdAt - b.createdAt)
}

/** What was sent from any private page and refused. That page may no longer open, so My orders shows it. */
export async function listRefusedRequests(device = thisDevice): Promise<RequestEntry[]> {
  return (await device.store.entries(having('state', 'refused'))).filter(
    (entry): entry is RequestEntry => entry.kind === 'request' && !isShare(entry),
  )
}
