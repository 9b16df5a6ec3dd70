import { type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { callApi } from '#data/api/client.ts'
import { putAnswer } from '../cache.ts'
import { refreshItem } from '../inbox/requests.ts'

const orderOf = (messageId: string): QueryKey => ['order-of-message', messageId]

/** The order that a message was turned into, if any. */
export function useOrderOfMessage(id: string): UseQueryResult<{ id: string | null }> {
  return useQuery({
    queryKey: orderOf(id),
    queryFn: ({ signal }) => callApi('GET /api/owner/messages/{id}/order', { params: { id }, signal }),
  })
}

export async function showOrderOf(messageId: string, id: string): Promise<void> {
  await putAnswer(orderOf(messageId), { id })
  refreshItem('messages', messageId)
}
