import { useLingui } from '@lingui/react/macro'
import { useState } from 'react'
import { toast } from '#ui/toast.ts'
import { refreshOwnerData } from '../session/use-owner-data.ts'
import { failureMessage } from './failure-message.ts'

export interface OwnerAction {
  isBusy: boolean
  /** Resolves to whether it worked. `done` is the notice to show if it did. */
  run(change: () => Promise<unknown>, done?: string): Promise<boolean>
}

/** Makes a change on the server, says how it went, and brings the panel up to date. */
export function useOwnerAction(): OwnerAction {
  const { t } = useLingui()
  const [isBusy, setBusy] = useState(false)
  async function run(change: () => Promise<unknown>, done?: string): Promise<boolean> {
    setBusy(true)
    try {
      await change()
      if (done) toast({ title: done })
      return true
    } catch (error) {
      toast({ title: t(failureMessage(error)), variant: 'destructive' })
      return false
    } finally {
      setBusy(false)
      refreshOwnerData()
    }
  }
  return { isBusy, run }
}
