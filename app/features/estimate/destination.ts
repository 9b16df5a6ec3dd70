import { readBuyer } from '#data/buyer.ts'
import { readDraft } from '#data/drafts.ts'
import type { Destination } from '#domain/places/territory.ts'

export const NOWHERE: Destination = { country: '', postcode: '' }

export interface Start {
  home: Destination
  /** The destination begins the checkout's draft, and so closes with it. It never replaces somebody's address. */
  form: 'checkout' | 'estimate'
}

export async function readStart(): Promise<Start> {
  const [buyer, begun] = await Promise.all([readBuyer(), readDraft<{ email?: string }>('checkout')])
  return { home: buyer ?? NOWHERE, form: buyer || begun?.email ? 'estimate' : 'checkout' }
}
