import { callApi } from '#data/api/client.ts'
import { RequestError } from '#data/api/exchange.ts'
import { isSignOutOwed, setSignOutOwed } from '#device/owed-sign-out.ts'
import { createStore } from '#ui/store.ts'

const RETRY_MS = 5000

/** Held in memory only, so a reload locks the panel. `expired` is a lock that the owner did not ask for. */
export const ownerLock = createStore<'locked' | 'expired' | 'open'>('locked')

/** The last request to start or end a session. A late answer to a sign-out would clear a newer cookie. */
let lastChange: Promise<unknown> = Promise.resolve()

function change(request: Promise<unknown>): Promise<void> {
  const settled = request.then(() => setSignOutOwed(false))
  lastChange = Promise.allSettled([lastChange, settled])
  return settled
}

export function endSession(): Promise<void> {
  setSignOutOwed(true)
  return change(callApi('DELETE /api/owner/session'))
}

/** Signing in also ends this browser's last session. */
export function startSession(password: string): Promise<void> {
  return change(lastChange.then(() => callApi('POST /api/owner/session', { body: { password } })))
}

/** Sends a sign-out that found no connection, from whichever page is open. Returns a function that stops this. */
export function deliverOwedSignOut(): () => void {
  let isTrying = false
  async function retry(): Promise<void> {
    if (isTrying || !isSignOutOwed()) return
    isTrying = true
    await lastChange
    if (isSignOutOwed()) await endSession().catch(() => {})
    isTrying = false
  }
  void retry()
  // A link can come back without the browser's saying so.
  const timer = setInterval(retry, RETRY_MS)
  addEventListener('online', retry)
  return () => {
    clearInterval(timer)
    removeEventListener('online', retry)
  }
}

export function lockIfSignedOut(error: unknown): void {
  if (error instanceof RequestError && error.status === 401 && ownerLock.get() === 'open') ownerLock.set('expired')
}
