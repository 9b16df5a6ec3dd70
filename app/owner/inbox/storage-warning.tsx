import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { Notice } from '#ui/notice.tsx'
import { useArtworkUsage } from './requests.ts'

export function StorageWarning(): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const { data: usage } = useArtworkUsage()
  if (!usage || usage.level === 'ok') return null
  const [used, capacity] = [usage.usedBytes, usage.capacityBytes].map((bytes) => number(Math.round(bytes / 2 ** 20)))
  const isFull = usage.level === 'full'
  return (
    <Notice
      tone={isFull ? 'danger' : 'waiting'}
      title={isFull ? t`The space for artwork is full` : t`The space for artwork is nearly full`}
    >
      <Trans>
        {used} of {capacity} MB are used. Once it is full, orders still arrive, but their files wait on the buyers'
        devices.
      </Trans>
    </Notice>
  )
}
