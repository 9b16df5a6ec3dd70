import { useEffect, useState } from 'react'
import { check } from '#domain/fields.ts'
import { inboxQuerySchema } from '#domain/order/inbox.ts'
import { useQuery } from '#ui/navigation/use-query.ts'
import type { Box } from './boxes.ts'

export type Filter = Record<'q' | 'only' | 'state' | 'sort', string>

const TYPING_PAUSE_MS = 250

/** What the list shows. The search stays out of the address: it names people, and the history would keep it. */
export function useFilter(box: Box): { filter: Filter; search: string; setSearch(text: string): void } {
  const query = useQuery()
  const [search, setSearch] = useState('')
  const [q, setSettled] = useState('')
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, search.trim())
    return () => clearTimeout(timer)
  }, [search])

  const chosen = (name: string): string =>
    check(inboxQuerySchema, { [name]: query.get(name) }).ok ? query.get(name) : ''
  const ofOrders = (name: string): string => (box === 'orders' ? chosen(name) : '')
  return { filter: { q, only: chosen('only'), state: ofOrders('state'), sort: ofOrders('sort') }, search, setSearch }
}
