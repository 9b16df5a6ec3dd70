import { type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { callApi } from '#data/api/client.ts'
import type { Sent } from '#domain/api/calls.ts'
import { putAnswer } from '../cache.ts'
import { refreshItem, showChanged } from '../inbox/requests.ts'

const orderOf = (messageId: string): QueryKey => ['order-of-message', messageId]

/** The order that a message was turned into, if any. */
export function useOrderOfMessage(id: string): UseQueryResult<{ id: string | null }> {
  return useQuery({
    queryKey: orderOf(id),
    queryFn: ({ signal }) => callApi('GET /api/owner/messages/{id}/order', { params: { id }, signal }),
  })
}

export async function turnIntoOrder(
  id: string,
  body: Sent<'POST /api/owner/messages/{id}/order', 'body'>,
): Promise<void> {
  const order = await callApi('POST /api/owner/messages/{id}/order', { params: { id }, body })
  await putAnswer(orderOf(id), { id: order.id })
  await showChanged(order)
  refreshItem('messages', id)
}
