import { newKey } from '#data/new-key.ts'

// All tabs of a browser share one session. Each that has the panel open holds a Web Lock, which the browser takes back
// when the tab closes or reloads, and leaves with a tab that is only asleep. Without https there are no locks.

const PREFIX = 'bullcup-panel/'

let release: (() => void) | undefined

export function startWorking(): void {
  if (release) return
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  navigator.locks?.request(PREFIX + newKey(), () => released).catch(() => {})
}

export function stopWorking(): void {
  release?.()
  release = undefined
}

async function workingTab(): Promise<string | undefined> {
  const locks = await navigator.locks?.query().catch(() => undefined)
  return locks?.held?.find(({ name }) => name?.startsWith(PREFIX))?.name
}

/** Resolves to true once no tab has the panel open, or to false if the signal ends the wait. */
export async function whenNobodyWorks(signal: AbortSignal): Promise<boolean> {
  for (let tab = await workingTab(); tab && !signal.aborted; tab = await workingTab()) {
    await navigator.locks.request(tab, { mode: 'shared', signal }, () => {}).catch(() => {})
  }
  return !signal.aborted && !release
}
