import { clearCached, readCached, saveCached } from '#data/private-cache.ts'
import { RequestError, requestBlob, requestJson } from '#data/request.ts'
import type { TrackedOrder } from '#domain/tracking.ts'

export const ANSWERS_PATH = '/api/tracking/answers'
export const ARTWORK_PATH = '/api/tracking/artwork'

export async function loadDocument(token: string, sha256: string): Promise<Blob> {
  const kept = await readCached<Blob>(token, sha256)
  if (kept) return kept
  const blob = await requestBlob(`/api/tracking/documents/${sha256}`, { token })
  await saveCached(token, sha256, blob)
  return blob
}

/** Fetches the current documents ahead of need, so that they open offline too. */
async function keepDocuments(token: string, { proformas, templates, mockups }: TrackedOrder): Promise<void> {
  const current = [
    ...proformas.slice(-1).map(({ document }) => document),
    ...templates,
    ...(mockups.at(-1)?.documents ?? []),
  ]
  for (const { sha256 } of current) await loadDocument(token, sha256)
}

export function readKeptOrder(token: string): Promise<TrackedOrder | undefined> {
  return readCached<TrackedOrder>(token, 'order')
}

export async function fetchOrder(token: string): Promise<TrackedOrder | 'link_not_valid' | 'unreachable'> {
  try {
    const order = await requestJson<TrackedOrder>('/api/tracking', { token })
    await saveCached(token, 'order', order)
    // What fails now is fetched when it is opened, or on the next visit.
    keepDocuments(token, order).catch(() => {})
    return order
  } catch (error) {
    if (!(error instanceof RequestError && error.code === 'link_not_valid')) return 'unreachable'
    await clearCached(token)
    return 'link_not_valid'
  }
}
