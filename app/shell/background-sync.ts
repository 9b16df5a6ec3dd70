import workerUrl from '../sw/background-sync.ts?worker&url'

/** No page lies here. The worker is one of its own, so that a first visit does not wait for it and an iPad never fetches it. */
const SCOPE = '/assets/outbox/'

type WithSync = ServiceWorkerRegistration & { sync: { register(tag: string): Promise<void> } }

async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  await navigator.serviceWorker.ready
  // With no signal, the last version's worker serves.
  const registration = await navigator.serviceWorker
    .register(workerUrl, { scope: SCOPE })
    .catch(() => navigator.serviceWorker.getRegistration(SCOPE))
  const starting = registration?.installing ?? registration?.waiting
  while (starting && starting.state !== 'activated' && starting.state !== 'redundant') {
    await new Promise((resolve) => starting.addEventListener('statechange', resolve, { once: true }))
  }
  return registration
}

/** Fetches the worker that sends while the app is closed, where the browser allows that. It may ask for a round of it. */
export async function keepBackgroundSync({ hasWork }: { hasWork: boolean }): Promise<void> {
  if (!('SyncManager' in window) || !navigator.serviceWorker) return
  const registration = (await activeWorker()) as WithSync | undefined
  if (hasWork) await registration?.sync.register('outbox')
}
