import { plural } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import { useEffect, useState } from 'react'
import { RequestError } from '#data/api/exchange.ts'
import { toast } from '#ui/toast.ts'
import { endSession, openPanel } from './owner-session.ts'
import { whenNobodyWorks } from './working-tabs.ts'

interface SignIn {
  signIn(password: string): Promise<void>
  isBusy: boolean
  isUnreachable: boolean
  refusal: string | undefined
  forgetRefusal(): void
}

const isRefusal = (error: unknown): error is RequestError => error instanceof RequestError && error.isFromServer

export function useSignIn(loadPanel: () => Promise<unknown>): SignIn {
  const { t } = useLingui()
  const [isBusy, setBusy] = useState(false)
  const [isUnreachable, setUnreachable] = useState(false)
  const [refusal, setRefusal] = useState<string>()

  // Showing the lock ends this browser's session, once no other tab is using it. The answer also tells whether the
  // server is within reach.
  useEffect(() => {
    const listening = new AbortController()
    async function lock(): Promise<void> {
      if (!(await whenNobodyWorks(listening.signal))) return
      await endSession().then(
        () => setUnreachable(false),
        (error: unknown) => setUnreachable(!isRefusal(error)),
      )
    }
    function onOnline(): void {
      setUnreachable(false)
      void lock()
    }
    void lock()
    addEventListener('online', onOnline, { signal: listening.signal })
    addEventListener('offline', () => setUnreachable(true), { signal: listening.signal })
    return () => listening.abort()
  }, [])

  function reasonFor({ status, retryAfterSeconds = 60, message }: RequestError): string {
    const minutes = Math.ceil(retryAfterSeconds / 60)
    if (status === 401 || status === 422) return t`Incorrect password`
    if (status !== 429) return message
    return t`Too many attempts. Try again in ${plural(minutes, { one: '# minute', other: '# minutes' })}.`
  }

  async function signIn(password: string): Promise<void> {
    setBusy(true)
    try {
      await openPanel(password, loadPanel)
      toast({ title: t`Access granted`, description: t`Welcome to the statistics panel` })
    } catch (error) {
      setUnreachable(!isRefusal(error))
      if (!isRefusal(error)) return
      setRefusal(reasonFor(error))
      toast({ title: t`Access denied`, description: reasonFor(error), variant: 'destructive' })
    } finally {
      setBusy(false)
    }
  }

  return { signIn, isBusy, isUnreachable, refusal, forgetRefusal: () => setRefusal(undefined) }
}
