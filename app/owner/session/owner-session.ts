import { callApi } from '#data/api/client.ts'
import { RequestError } from '#data/api/exchange.ts'
import { isSignOutOwed, setSignOutOwed } from '#device/owed-sign-out.ts'
import { createStore } from '#ui/store.ts'
import { lockTyping, unlockTyping } from '../typing/kept-typing.ts'
import { startWorking, stopWorking } from './working-tabs.ts'

const RETRY_MS = 5000
const SIGN_OUT_CHANNEL = 'bullcup-sign-out'

/** Held in memory only, so a reload locks the panel. `expired` is a lock that the owner did not ask for. */
export const ownerLock = createStore<'locked' | 'expired' | 'open'>('locked')

/** The last request to start or end a session. A late answer to a sign-out would clear a newer cookie. */
let lastChange: Promise<unknown> = Promise.resolve()

function change<Answer>(request: Promise<Answer>): Promise<Answer> {
  const settled = request.then((answer) => {
    setSignOutOwed(false)
    return answer
  })
  lastChange = Promise.allSettled([lastChange, settled])
  return settled
}

export function endSession(): Promise<unknown> {
  setSignOutOwed(true)
  return change(callApi('DELETE /api/owner/session'))
}

/** While the panel is open, it hears of a sign-out in another tab. */
let signOuts: BroadcastChannel | undefined

function lock(reason: 'locked' | 'expired'): void {
  signOuts?.close()
  signOuts = undefined
  stopWorking()
  ownerLock.set(reason)
  lockTyping()
}

/** The new session takes the place of this browser's last one, for its other tabs too. */
export async function openPanel(password: string, loadPanel: () => Promise<unknown>): Promise<void> {
  startWorking()
  try {
    const session = await change(lastChange.then(() => callApi('POST /api/owner/session', { body: { password } })))
    await Promise.all([unlockTyping(session.typingKey), loadPanel()])
  } catch (error) {
    stopWorking()
    lockTyping()
    throw error
  }
  signOuts = new BroadcastChannel(SIGN_OUT_CHANNEL)
  signOuts.onmessage = () => lock('locked')
  ownerLock.set('open')
}

/** Locks every tab of this browser, also with no connection. */
export function signOut(): void {
  signOuts?.postMessage('')
  lock('locked')
  endSession().catch(() => {})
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
  if (error instanceof RequestError && error.status === 401 && ownerLock.get() === 'open') lock('expired')
}
