import { RequestError, type RequestOptions, requestBlob, requestJson } from '#data/request.ts'
import { createStore } from './store.ts'

const SESSION = '/api/owner/session'

/** Held in memory only, so a reload locks the panel. `expired` is a lock that the owner did not ask for. */
export const ownerLock = createStore<'locked' | 'expired' | 'open'>('locked')

let ending: Promise<unknown> = Promise.resolve()

export function endSession(): Promise<unknown> {
  const ended = requestJson(SESSION, { method: 'DELETE' })
  ending = ended.catch(() => undefined)
  return ended
}

export async function startSession(password: string): Promise<void> {
  // A late answer to the last sign-out would clear the new cookie.
  await ending
  await requestJson(SESSION, { body: { password } })
}

function lockIfSignedOut(error: unknown): never {
  if (error instanceof RequestError && error.status === 401 && ownerLock.get() === 'open') ownerLock.set('expired')
  throw error
}

/** A request that needs the owner's session. Without one, the panel locks. */
export function ownerRequest<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  return requestJson<Answer>(path, options).catch(lockIfSignedOut)
}

export function ownerFile(path: string, options?: RequestOptions): Promise<Blob> {
  return requestBlob(path, options).catch(lockIfSignedOut)
}
