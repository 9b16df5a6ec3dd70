import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { unprintable } from '#domain/billing/printable.ts'
import type { DraftTerms, ProformaDraft } from '#domain/billing/proforma.ts'
import { css } from '#styled/css'
import { Notice } from '#ui/notice.tsx'

export function UnprintableNotice({ draft, terms }: { draft: ProformaDraft; terms: DraftTerms }): ReactNode {
  const texts = unprintable([...draft.unprintable, ...terms.lines.map(({ description }) => description), terms.remark])
  if (texts.length === 0) return null
  return (
    <Notice role="status" tone="waiting">
      <Trans>
        The PDF may show these texts as empty boxes. Look at the preview, and write them in Latin letters before you
        send it:
      </Trans>
      <ul className={css({ fontWeight: 680, overflowWrap: 'anywhere' })}>
        {texts.map((text) => (
          <li key={text}>
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </Notice>
  )
}
