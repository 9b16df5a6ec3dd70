import { useLingui } from '@lingui/react/macro'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { RequestError } from '#data/api/exchange.ts'
import { newKey } from '#data/new-key.ts'
import { toast } from '#ui/toast.ts'
import { refresh } from '../cache.ts'
import { failureMessage } from './failure-message.ts'

interface OwnerAction {
  isBusy: boolean
  /** An Idempotency-Key that lasts until its request is known to be done, so a lost answer can be asked for again. */
  key: string
  /** Resolves to whether it worked. `done` is the notice to show if it did. */
  run(request: () => Promise<unknown>, done?: string): Promise<boolean>
}

/** Makes a request that the owner asked for, and says how it went. */
export function useOwnerAction(): OwnerAction {
  const { t } = useLingui()
  const [key, setKey] = useState(newKey)
  const { mutateAsync, isPending } = useMutation({ mutationFn: (request: () => Promise<unknown>) => request() })
  async function run(request: () => Promise<unknown>, done?: string): Promise<boolean> {
    try {
      await mutateAsync(request)
      setKey(newKey())
      if (done) toast({ title: done })
      return true
    } catch (error) {
      if (error instanceof RequestError && error.code === 'key_reused') setKey(newKey())
      toast({ title: t(failureMessage(error)), variant: 'destructive' })
      // What is shown may be out of date, or the change may have been made and its answer lost.
      refresh()
      return false
    }
  }
  return { isBusy: isPending, key, run }
}
