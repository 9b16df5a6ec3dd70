import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { Notice } from '#ui/notice.tsx'

/** Says what `crowdingCents` found, if anything. */
export function CrowdingNotice({ cents }: { cents: number }): ReactNode {
  const extra = useFormats().money(cents)
  if (cents === 0) return null
  return (
    <Notice tone="waiting">
      <Trans>With so many holders, these cups are priced in smaller batches and cost {extra} more.</Trans>
    </Notice>
  )
}
