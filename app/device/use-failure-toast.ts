import { useLingui } from '@lingui/react/macro'
import { failureMessage } from '#i18n/failure-message.ts'
import { toast } from '#ui/toast.ts'

/** Says what did not happen, and why where the reader can act on it. Other failures get `otherwise`. */
export function useFailureToast(): (title: string, error: unknown, otherwise?: string) => void {
  const { t } = useLingui()
  return (title, error, otherwise) => {
    const cause = failureMessage(error)
    toast({ variant: 'destructive', title, description: cause ? t(cause) : otherwise })
  }
}
