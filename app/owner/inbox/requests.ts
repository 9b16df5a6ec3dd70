import { keepPreviousData, type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { callApi } from '#data/api/client.ts'
import type { Sent } from '#domain/api/calls.ts'
import type { ArtworkUsage } from '#domain/design/uploads.ts'
import type { InboxPage, Marks, OrderCorrection, Overview, RescueReport } from '#domain/order/inbox.ts'
import type { MailTrouble } from '#domain/order/mail.ts'
import type { Box } from '#domain/site/panel-paths.ts'
import { cache, putAnswer, refresh } from '../cache.ts'
import { boxOf, type Item } from './boxes.ts'

export type ListQuery = Sent<'GET /api/owner/orders', 'query'>

const OVERVIEW = ['overview']
export const listsOf = (box: Box): QueryKey => ['lists', box]
const itemKey = (box: Box, id: string): QueryKey => ['item', box, id]

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({ queryKey: OVERVIEW, queryFn: ({ signal }) => callApi('GET /api/owner/overview', { signal }) })
}

export function useArtworkUsage(): UseQueryResult<ArtworkUsage> {
  return useQuery({
    queryKey: ['artwork-usage'],
    queryFn: ({ signal }) => callApi('GET /api/owner/artwork-usage', { signal }),
  })
}

export function useItems(box: Box, query: ListQuery): UseQueryResult<InboxPage<Item>> {
  return useQuery<InboxPage<Item>>({
    queryKey: [...listsOf(box), query],
    queryFn: ({ signal }) => callApi(`GET /api/owner/${box}`, { query, signal }),
    placeholderData: keepPreviousData,
  })
}

export function useItem(box: Box, id: string): UseQueryResult<Item> {
  return useQuery({
    queryKey: itemKey(box, id),
    queryFn: ({ signal }) => callApi(`GET /api/owner/${box}/{id}`, { params: { id }, signal }),
    // Opening an item marks it read, so it must open as it is now.
    gcTime: 0,
  })
}

function refreshBox(box: Box): void {
  refresh(listsOf(box))
  refresh(OVERVIEW)
}

/** For an item that changed as a side effect of another request. */
export function refreshItem(box: Box, id: string): void {
  refresh(itemKey(box, id))
  refresh(listsOf(box))
}

/** Shows an item as the server answered it. Only the server knows its new place in the lists, and the counts. */
export async function showChanged(item: Item): Promise<void> {
  await putAnswer(itemKey(boxOf(item), item.id), item)
  refreshBox(boxOf(item))
}

function patch(item: Item, body: Marks): Promise<Item> {
  return callApi(`PATCH /api/owner/${boxOf(item)}/{id}`, { params: { id: item.id }, body })
}

export async function mark(item: Item, marks: Omit<Marks, 'ownerNote' | 'revision'>): Promise<void> {
  await showChanged(await patch(item, marks))
}

export async function saveNote(item: Item, ownerNote: string, revision: number): Promise<Item> {
  const saved = await patch(item, { ownerNote, revision })
  await putAnswer(itemKey(boxOf(item), item.id), saved)
  return saved
}

/** Of a message, only the e-mail address can be corrected. */
export async function correctContact(item: Item, body: OrderCorrection): Promise<void> {
  const params = { id: item.id }
  await showChanged(
    boxOf(item) === 'orders'
      ? await callApi('PUT /api/owner/orders/{id}/contact', { params, body })
      : await callApi('PUT /api/owner/messages/{id}/contact', { params, body: { email: body.email ?? item.email } }),
  )
}

export async function resendReceipt(item: Item, key: string): Promise<void> {
  await showChanged(await callApi(`POST /api/owner/${boxOf(item)}/{id}/receipt`, { params: { id: item.id }, key }))
}

export async function resendMissed({ id }: Item, positions: number[]): Promise<void> {
  await showChanged(await callApi('POST /api/owner/orders/{id}/resend', { params: { id }, body: { positions } }))
}

export async function settleMail(how: 'retry' | 'dismiss', only: MailTrouble): Promise<void> {
  await putAnswer(OVERVIEW, await callApi(`POST /api/owner/mail/${how}`, { query: { only } }))
  refresh(['lists'])
  refresh(['item'])
}

export function importRescueFile(file: File): Promise<RescueReport> {
  // Orders may have been taken in even if the answer is lost.
  return callApi('POST /api/owner/rescue', { body: file, timeoutMs: 120_000 }).finally(() => refreshBox('orders'))
}

/** After an erasure, no list or file that was fetched before it may show again. */
export function forgetItems(): void {
  cache.removeQueries({ type: 'inactive' })
  refresh(OVERVIEW)
}
