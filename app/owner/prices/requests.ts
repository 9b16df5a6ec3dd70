import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { callApi } from '#data/api/client.ts'
import type { PriceList } from '#domain/pricing/price-list.ts'
import { putAnswer } from '../cache.ts'

const PRICE_LIST = ['price-list']

export function usePriceList(): UseQueryResult<PriceList> {
  return useQuery({
    queryKey: PRICE_LIST,
    queryFn: ({ signal }) => callApi('GET /api/owner/price-list', { signal }),
    // An edit begun on an older list would be refused.
    gcTime: 0,
  })
}

export async function savePriceList(body: PriceList): Promise<void> {
  await putAnswer(PRICE_LIST, await callApi('PUT /api/owner/price-list', { body }))
}
