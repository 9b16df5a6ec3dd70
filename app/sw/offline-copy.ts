import type { Language } from '#domain/language.ts'
import { ACCEPTED_SHELL } from '#domain/site/accepted-shell.ts'

/**
 * The app's files on the device. Workbox's precache fetches one file at a time, is all or nothing, and drops the files
 * of a tab that still runs the last version; a venue's link and our updates need the opposite of each.
 */
export interface CopiedFile {
  url: string
  /** Null where the name already changes with the content. */
  revision: string | null
  /** Not needed to place an order. */
  isExtra?: boolean
  /** Of a catalog of texts. */
  language?: Language
}

const CACHE = 'app-files'
const PARALLEL_DOWNLOADS = 6

const keyOf = ({ url, revision }: CopiedFile): string => `/${url}${revision ? `?v=${revision}` : ''}`
const keyOfRequest = ({ url }: Request): string => url.slice(location.origin.length)

/** By the address that pages use, so that the browser's own cache gives what they have fetched already. */
async function copyInto(cache: Cache, file: CopiedFile): Promise<void> {
  const answer = await fetch(`/${file.url}`)
  if (!answer.ok) throw new Error(`${file.url} answered ${answer.status}`)
  await cache.put(keyOf(file), answer)
}

/** Fetches the files that are missing, so a download that broke off goes on where it stopped. */
export async function download(files: CopiedFile[]): Promise<void> {
  const cache = await caches.open(CACHE)
  const held = new Set((await cache.keys()).map(keyOfRequest))
  const missing = files.filter((file) => !held.has(keyOf(file)))
  async function work(): Promise<void> {
    for (let file = missing.shift(); file; file = missing.shift()) await copyInto(cache, file)
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work))
}

export async function readCopy(files: CopiedFile[], pathname: string): Promise<Response | undefined> {
  const file = files.find(({ url }) => `/${url}` === pathname)
  return caches.match(file ? keyOf(file) : pathname, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined)
}

export async function dropAllBut(files: CopiedFile[]): Promise<void> {
  const cache = await caches.open(CACHE)
  const wanted = new Set(files.map(keyOf))
  for (const request of await cache.keys()) if (!wanted.has(keyOfRequest(request))) await cache.delete(request)
}

/** Leaves a shell for the worker in charge to open, or takes it away again. */
export async function setAcceptedShell(shell: Response | undefined): Promise<void> {
  const cache = await caches.open(CACHE)
  await (shell ? cache.put(ACCEPTED_SHELL, shell) : cache.delete(ACCEPTED_SHELL))
}
