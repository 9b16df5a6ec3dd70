import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { type AnswerTo, callApi, fetchFile } from '#data/api/client.ts'
import type { Sent } from '#domain/api/calls.ts'
import type { Settings } from '#domain/site/settings.ts'
import { putAnswer } from '../cache.ts'
import { forgetItems } from '../inbox/requests.ts'
import { dropUnder } from '../typing/kept-typing.ts'

export type HeldData = AnswerTo<'POST /api/owner/personal-data/search'>

const SETTINGS = ['settings']

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({ queryKey: SETTINGS, queryFn: ({ signal }) => callApi('GET /api/owner/settings', { signal }) })
}

export async function saveSettings(body: Sent<'PUT /api/owner/settings', 'body'>): Promise<void> {
  await putAnswer(SETTINGS, await callApi('PUT /api/owner/settings', { body }))
}

export function findPersonalData(email: string): Promise<HeldData> {
  return callApi('POST /api/owner/personal-data/search', { body: { email } })
}

export function fetchPersonalData(email: string): Promise<Blob> {
  return fetchFile('POST /api/owner/personal-data/export', { body: { email } })
}

export async function erasePersonalData(email: string): Promise<void> {
  const erased = await callApi('POST /api/owner/personal-data/erase', { body: { email } }).finally(forgetItems)
  for (const id of [...erased.orders, ...erased.messages]) dropUnder(id)
}
