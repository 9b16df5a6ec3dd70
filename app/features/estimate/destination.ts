import { useEffect } from 'react'
import { readBuyer } from '#data/buyer.ts'
import { readDraft } from '#data/drafts.ts'
import { hold } from '#device/openings.ts'
import type { Destination } from '#domain/places/territory.ts'
import { type Draft, useDraft } from '#forms/use-draft.ts'
import { currentOverlay } from '#shop/overlay.ts'

const NOWHERE: Destination = { country: '', postcode: '' }

export interface Start {
  home: Destination
  /** The destination begins the checkout's draft, and so closes with it. It never replaces somebody's address. */
  form: 'checkout' | 'estimate'
}

export async function readStart(): Promise<Start> {
  const [buyer, begun] = await Promise.all([readBuyer(), readDraft<{ email?: string }>('checkout')])
  return { home: buyer ?? NOWHERE, form: buyer || begun?.email ? 'estimate' : 'checkout' }
}

/** Its draft stays open on the way through the cart, until the cart or the checkout is left. */
export function useDestination(form: Start['form']): Draft<Destination> {
  useEffect(() => {
    const release = hold(`draft/${form}`)
    let wasAtCheckout = false
    const stop = currentOverlay.subscribe(() => {
      const kind = currentOverlay.get()?.kind
      if (kind === 'checkout') wasAtCheckout = true
      else if (!kind || wasAtCheckout) {
        stop()
        release()
      }
    })
  }, [form])
  return useDraft(form, NOWHERE, true)
}
