import { ACCEPTED_SHELL } from '#domain/site/accepted-shell.ts'
import { placeOf } from '#domain/site/routes.ts'
import { type CopiedFile, download, dropAllBut, readCopy, setAcceptedShell } from './offline-copy.ts'
import { oneAtATime } from './one-at-a-time.ts'

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: CopiedFile[] }

type InstallEvent = ExtendableEvent & { addRoutes?(rule: object): Promise<void> }

const SHELL = '/shell.html'
const FILES = self.__WB_MANIFEST
/** On a link that brings the whole copy in this time, a first install waits for all of it. */
const QUICK_INSTALL_MS = 2000
const NETWORK_WAIT_MS = 4000

const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms))

const FOR_ORDERING = FILES.filter((file) => !file.isExtra)

/** Pages keep asking while it runs, and a second run would fetch the same files again. */
const downloadAll = oneAtATime(async () => {
  await download(FOR_ORDERING)
  await download(FILES)
})

async function install(): Promise<void> {
  const timeIsUp = pause(QUICK_INSTALL_MS)
  const tabs = await self.clients.matchAll({ includeUncontrolled: true })
  const spoken = tabs.map(({ url }) => placeOf(new URL(url).pathname).language)
  await download(FOR_ORDERING.filter(({ language }) => !language || spoken.includes(language)))
  // An update must be whole before it is offered. A first copy starts work as soon as it can take an order.
  if (self.registration.active) await downloadAll()
  else await Promise.race([downloadAll().catch(() => undefined), timeIsUp])
}

async function takeOver(): Promise<void> {
  // A full disk must not stop the update.
  await setAcceptedShell(await readCopy(FILES, SHELL)).catch(() => undefined)
  void self.skipWaiting()
}

async function activate(): Promise<void> {
  await setAcceptedShell(undefined)
  const tabs = await self.clients.matchAll({ includeUncontrolled: true })
  // Another tab may still run the last version, and a newer worker may be filling the same cache.
  if (tabs.length <= 1 && !self.registration.installing && !self.registration.waiting) await dropAllBut(FILES)
  await self.clients.claim()
}

/** One shell opens every public route at once. The owner's screens and unknown paths ask the server first. */
async function openPage(request: Request, pathname: string): Promise<Response> {
  const { route } = placeOf(pathname)
  const accepted = self.registration.waiting && (await readCopy(FILES, ACCEPTED_SHELL))
  const shell = accepted ?? (await readCopy(FILES, SHELL))
  if (!shell) return fetch(request)
  if (route && route !== 'owner') return shell
  const fresh = await Promise.race([fetch(request).catch(() => undefined), pause(NETWORK_WAIT_MS)])
  return fresh && fresh.status < 500 ? fresh : shell
}

/** The copy keeps each still in its large size only. */
const inLarge = (pathname: string): string => pathname.replace(/-small\.avif$/, '-large.avif')

/** Where the browser can, it sends these without waking the worker, so the outbox's retries hold back no update. */
async function bypassForApi(event: InstallEvent): Promise<void> {
  await event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' }).catch(() => undefined)
}

self.addEventListener('install', (event) => event.waitUntil(Promise.all([bypassForApi(event), install()])))
self.addEventListener('activate', (event) => event.waitUntil(activate()))

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(takeOver())
  if (event.data?.type !== 'COMPLETE_COPY') return
  const isComplete = downloadAll().then(
    () => true,
    () => false,
  )
  event.waitUntil(isComplete.then((answer) => event.ports[0]?.postMessage(answer)))
})

self.addEventListener('fetch', (event) => {
  const { request } = event
  const { origin, pathname } = new URL(request.url)
  if (request.method !== 'GET' || origin !== location.origin || pathname.startsWith('/api/')) return
  if (request.mode === 'navigate') event.respondWith(openPage(request, pathname))
  else event.respondWith(readCopy(FILES, inLarge(pathname)).then((copy) => copy ?? fetch(request)))
})
