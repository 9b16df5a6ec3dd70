import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Goods } from '#domain/billing/goods.ts'
import { unprintable } from '#domain/billing/printable.ts'
import type { ProformaDraft } from '#domain/billing/proforma.ts'
import { css } from '#styled/css'
import { Notice } from '#ui/notice.tsx'

interface Props {
  draft: ProformaDraft
  goods: Goods
  remark: string
}

export function UnprintableNotice({ draft, goods: { items, charges }, remark }: Props): ReactNode {
  const written = [...items.flatMap((row) => row.remark ?? []), ...charges.map(({ description }) => description)]
  const texts = unprintable([...draft.unprintable, ...written, remark])
  if (texts.length === 0) return null
  return (
    <Notice role="status" tone="waiting">
      <Trans>
        The PDF may show [?] for letters of these texts. Look at the preview, and write them in Latin letters before you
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
