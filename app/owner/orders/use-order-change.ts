import { useEffect } from 'react'
import { RequestError } from '#data/api/exchange.ts'
import { newKey } from '#data/new-key.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { useDialogMemory } from '../typing/use-kept.ts'
import { FIGURES_ID } from './key-figures.tsx'

/** By then a closing dialog has given the focus back to the button that opened it. */
export const FOCUS_RETURN_MS = 100

/** A change may take that button away. The figures then tell what came of it. */
function catchFocus(): void {
  setTimeout(() => {
    if (document.activeElement === document.body) document.getElementById(FIGURES_ID)?.focus({ preventScroll: true })
  }, FOCUS_RETURN_MS)
}

/** What every dialog that changes an order is given. */
export interface ChangeProps {
  order: StoredOrder
  onClose(): void
}

interface Attempt {
  revision?: number
  key: string
}

interface OrderChange {
  /** These two are sent with the change. The key makes a second try harmless where an answer was lost. */
  revision: number
  key: string
  isBusy: boolean
  /** Closes the dialog if it works. Otherwise what was typed stays. */
  send(request: () => Promise<unknown>, done: string): Promise<void>
}

/**
 * Holds the revision at which a dialog was opened, so that a change that arrives behind it is not overwritten unseen.
 * Once the server has refused it as stale or as made already, and the owner has been told, the next try goes through.
 */
export function useOrderChange({ order, onClose }: ChangeProps): OrderChange {
  const [held, setHeld] = useDialogMemory<Attempt>(order.id, 'attempt', () => ({
    revision: order.revision,
    key: newKey(),
  }))
  const { isBusy, run } = useOwnerAction()
  useEffect(() => catchFocus, [])
  function letGoIfStale(error: unknown): never {
    const code = error instanceof RequestError && error.code
    if (code === 'stale' || code === 'key_reused') setHeld({ key: newKey() })
    throw error
  }
  async function send(request: () => Promise<unknown>, done: string): Promise<void> {
    if (await run(() => request().catch(letGoIfStale), done)) onClose()
  }
  return { revision: held.revision ?? order.revision, key: held.key, isBusy, send }
}
