import { plural } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import { useEffect, useState } from 'react'
import { RequestError } from '#data/api/exchange.ts'
import { toast } from '#ui/toast.ts'
import { endSession, ownerLock, startSession } from './owner-session.ts'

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

  // Showing the lock ends this browser's session. The answer also tells whether the server is within reach.
  useEffect(() => {
    const listening = new AbortController()
    const lock = (): void =>
      void endSession().then(
        () => setUnreachable(false),
        (error: unknown) => setUnreachable(!isRefusal(error)),
      )
    lock()
    addEventListener('online', lock, { signal: listening.signal })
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
      await startSession(password)
      await loadPanel()
      ownerLock.set('open')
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
