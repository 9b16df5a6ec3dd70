import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { endShare, retryShare, type ShareView } from '#data/outbox/shared-carts.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/confirm-button.tsx'
import { row } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Progress } from '#ui/progress.tsx'

/** Whether a link opens yet, as its sender sees it. */
export function ShareStatus({ share: { state, progress, endsAt, refusal } }: { share: ShareView }): ReactNode {
  const { t } = useLingui()
  const { date } = useFormats()
  const day = endsAt && date(endsAt)
  const causes: Record<string, string> = {
    sharing_full: t`The shop has no room for more shared carts just now. You can still order.`,
    sharing_limit: t`Too much was shared from this network today. You can still order.`,
    file_missing: t`A design’s file is no longer on this device. Add it to the design again.`,
    cart_ended: t`This link has ended`,
  }
  const [tone, title, text] = (
    {
      waiting: [
        'waiting',
        t`Not live yet`,
        t`You can pass the link on already. It opens once this device has had a signal with the shop open.`,
      ],
      uploading: ['waiting', t`Not live yet`, <Progress key="files" value={progress} />],
      live: ['success', t`Live until ${day}`],
      refused: [
        'danger',
        t`The link does not open`,
        causes[refusal ?? ''] ?? t`The shop did not accept a design or its file.`,
      ],
      ending: ['waiting', t`The link ends once this device has a signal`],
    } as const
  )[state]
  return (
    <Notice role="status" {...{ tone, title }}>
      {text}
    </Notice>
  )
}

export function ShareControls({ share, isClosed }: { share: ShareView; isClosed?: boolean }): ReactNode {
  const { t } = useLingui()
  const { key, state } = share
  const showFailure = useFailureToast()
  if (state === 'ending') return null
  const end = (): Promise<void> => endShare(key).catch((error) => showFailure(t`The link was not ended`, error))
  return (
    <div className={row({ gap: 2 })}>
      {state === 'refused' && <Button size="sm" look="brand" onClick={() => retryShare(key)}>{t`Try again`}</Button>}
      {!isClosed && (
        <ConfirmButton label={t`End the link`} question={t`End this link?`} onConfirm={end}>
          {t`It stops opening, also from an estimate’s QR code, and the shop deletes its designs. Carts and orders that were made from it stay as they are.`}
        </ConfirmButton>
      )}
    </div>
  )
}
