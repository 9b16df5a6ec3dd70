import { useLingui } from '@lingui/react/macro'
import { useMutation } from '@tanstack/react-query'
import { toast } from '#ui/toast.ts'
import { refresh } from '../cache.ts'
import { failureMessage } from './failure-message.ts'

interface OwnerAction {
  isBusy: boolean
  /** Resolves to whether it worked. `done` is the notice to show if it did. */
  run(request: () => Promise<unknown>, done?: string): Promise<boolean>
}

/** Makes a request that the owner asked for, and says how it went. */
export function useOwnerAction(): OwnerAction {
  const { t } = useLingui()
  const { mutateAsync, isPending } = useMutation({ mutationFn: (request: () => Promise<unknown>) => request() })
  async function run(request: () => Promise<unknown>, done?: string): Promise<boolean> {
    try {
      await mutateAsync(request)
      if (done) toast({ title: done })
      return true
    } catch (error) {
      toast({ title: t(failureMessage(error)), variant: 'destructive' })
      // What is shown may be out of date, or the change may have been made and its answer lost.
      refresh()
      return false
    }
  }
  return { isBusy: isPending, run }
}
