import './styles.css'
import { startTransition } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { readSavedShop } from '#data/saved-shop.ts'
import { createNotes } from '#data/storage/notes.ts'
import { placeOf } from '#domain/site/routes.ts'
import { SHIPPED_SNAPSHOT, type Snapshot } from '#domain/site/snapshot.ts'
import { FirstSnapshot, showSnapshot } from '#shop/snapshot.ts'
import { ignoreDoubleTaps } from '#ui/double-taps.ts'
import { landingPath } from '#ui/navigation/landing-path.ts'
import { Routing } from '#ui/navigation/routing.tsx'
import { App } from './app.tsx'
import { followBrowserTranslation } from './browser-translation.ts'
import { addressInSavedLanguage, ENTRANCES } from './entrances.ts'
import { watchInstallOffer } from './install-offer.ts'
import { LiveHead } from './live-head.tsx'
import { nextTask } from './next-task.ts'
import { LANGUAGE_KEY } from './saved-language.ts'
import { loadScreen } from './screens.ts'
import { takeOverScrolling } from './scroll-memory.ts'

/** A database that is slow to open must not hold up the first screen. */
const SAVED_SNAPSHOT_WAIT_MS = 400

async function savedSnapshot(): Promise<Snapshot> {
  const noted = readSavedShop(createNotes(() => localStorage))
  if (noted) return noted.snapshot
  const saved = import('#data/older-shop.ts')
    .then(async ({ adoptOlderShop }) => (await adoptOlderShop())?.snapshot)
    .catch(() => undefined)
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, SAVED_SNAPSHOT_WAIT_MS))
  const inTime = await Promise.race([saved, tooLate])
  if (!inTime) void saved.then(showSnapshot)
  return inTime ?? SHIPPED_SNAPSHOT
}

async function start(): Promise<void> {
  const embedded = document.getElementById('snapshot')?.textContent
  const address = !embedded && addressInSavedLanguage(ENTRANCES, LANGUAGE_KEY)
  if (address) history.replaceState(null, '', address)
  landingPath.set(location.pathname)
  const place = placeOf(location.pathname)
  const [snapshot] = await Promise.all([
    embedded ? (JSON.parse(embedded) as Snapshot) : savedSnapshot(),
    nextTask().then(() => loadScreen(place)),
  ])
  await nextTask()
  if (snapshot !== SHIPPED_SNAPSHOT) showSnapshot(snapshot)
  const app = (
    <FirstSnapshot value={snapshot}>
      <Routing>
        <LiveHead>
          <App />
        </LiveHead>
      </Routing>
    </FirstSnapshot>
  )
  const root = document.getElementById('root') as HTMLElement
  // As a transition, hydration gives way to taps and scrolling.
  if (embedded) startTransition(() => void hydrateRoot(root, app))
  else createRoot(root).render(app)
}

watchInstallOffer()
ignoreDoubleTaps()
followBrowserTranslation()
takeOverScrolling()
void start()
