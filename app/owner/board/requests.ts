import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { callApi } from '#data/api/client.ts'
import type { Board } from '#domain/order/board.ts'
import { listsOf } from '../inbox/requests.ts'

/** It is one of the orders' lists, so whatever changes an order fetches it again. */
export function useBoard(): UseQueryResult<Board> {
  return useQuery({
    queryKey: [...listsOf('orders'), 'board'],
    queryFn: ({ signal }) => callApi('GET /api/owner/board', { signal }),
  })
}
