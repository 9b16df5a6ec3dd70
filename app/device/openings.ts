// What this tab shows of a buyer who is not remembered. Each thing closes when it is left, or after idle minutes.
// A reload closes nothing; any other way of loading the page closes all.
import { useEffect, useSyncExternalStore } from 'react'
import { flushSync } from 'react-dom'
import { createStore } from '#ui/store.ts'
import { howPageLoaded } from './page-load.ts'

export type Thing = `draft/${string}` | 'confirmation' | 'my-orders' | 'private-page' | 'shared-link' | 'made-link'

/** `pass` says what is open: an order's key, an address, a link or its token, or a draft's own mark. */
type Openings = Partial<Record<Thing, { pass: string; touchedAt: number }>>

const KEY = 'openings'
const IDLE_MS = 5 * 60_000

const openings = createStore<Openings>({})
/** Only what is on the screen is kept open by a touch. */
const onScreen: Thing[] = []
let hasStarted = false

function keep(next: Openings, isFirst = false): void {
  const isFresh = ([, opening]: [string, Openings[Thing]]): unknown =>
    opening && Math.abs(Date.now() - opening.touchedAt) < IDLE_MS
  const fresh = Object.fromEntries(Object.entries(next).filter(isFresh))
  const written = JSON.stringify(fresh)
  if (!isFirst && written === JSON.stringify(openings.get())) return
  openings.set(fresh)
  try {
    sessionStorage.setItem(KEY, written)
  } catch {
    // Where the browser forbids it, a reload closes everything.
  }
}

const closeIdle = (): void => keep(current())

/** A touch that wakes the tablet comes too late to keep anything open. */
function touch(): void {
  closeIdle()
  for (const thing of onScreen) {
    const opening = current()[thing]
    if (opening && Date.now() - opening.touchedAt > 1000) open(thing, opening.pass)
  }
}

function storedOpenings(): Openings {
  try {
    return howPageLoaded() === 'reload' ? JSON.parse(sessionStorage.getItem(KEY) ?? '{}') : {}
  } catch {
    return {}
  }
}

function current(): Openings {
  if (!hasStarted) {
    // First, since keeping tells listeners, which ask for the current ones.
    hasStarted = true
    keep(storedOpenings(), true)
    // It looks at the clock, since one long timer would stand still while the tablet sleeps.
    setInterval(closeIdle, 1000)
    document.addEventListener('visibilitychange', closeIdle)
    for (const use of ['pointerdown', 'keydown', 'input', 'wheel']) {
      addEventListener(use, touch, { capture: true, passive: true })
    }
    addEventListener('pagehide', ({ persisted }) => persisted && flushSync(() => keep({})))
  }
  return openings.get()
}

export const passOf = (thing: Thing): string | undefined => current()[thing]?.pass

/** Without a pass, it keeps the one that it has or gets a new one. */
export function open(thing: Thing, pass = passOf(thing) ?? String(Math.random())): string {
  keep({ ...current(), [thing]: { pass, touchedAt: Date.now() } })
  return pass
}

export const close = (thing: Thing): void => keep({ ...current(), [thing]: undefined })

/** Counts it as on the screen. Returns the way to leave it. */
export function hold(thing: Thing): () => void {
  onScreen.push(thing)
  return () => {
    onScreen.splice(onScreen.indexOf(thing), 1)
    // Whoever has just made a link may leave the cart and come back for it.
    if (thing === 'made-link') return
    // A change of language puts it straight back.
    setTimeout(() => onScreen.includes(thing) || close(thing))
  }
}

/** The pass of something that this component shows, while it is open. */
export function useOpening(thing: Thing): string | undefined {
  useEffect(() => hold(thing), [thing])
  return useSyncExternalStore(
    openings.subscribe,
    () => passOf(thing),
    () => undefined,
  )
}
