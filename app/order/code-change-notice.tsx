import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { CodeChange } from '#data/cart.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Notice } from '#ui/notice.tsx'

export function CodeChangeNotice({ change: { code, from, to } }: { change: CodeChange }): ReactNode {
  const { number } = useFormats()
  const before = number(from ?? 0)
  const percent = number(to ?? 0)
  return (
    <Notice tone="waiting" role="status">
      {to === undefined ? (
        <Trans>The code {code} is not valid now, so it was removed.</Trans>
      ) : (
        <Trans>
          The code {code} now gives {percent}% off instead of {before}%.
        </Trans>
      )}
    </Notice>
  )
}
