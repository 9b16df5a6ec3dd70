import { useLingui } from '@lingui/react/macro'
import type { MouseEvent, ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { DraftOffer } from './use-draft.ts'

/** The pressed button goes, so the focus moves on to its form. */
const thenFocusForm = (answer: () => void) => (event: MouseEvent<HTMLButtonElement>) => {
  event.currentTarget.form?.querySelector<HTMLElement>('input, select')?.focus({ preventScroll: true })
  answer()
}

/** Asks about an unfinished form without showing any of it. It belongs inside that form. */
export function DraftOfferNotice({ offer }: { offer: DraftOffer | undefined }): ReactNode {
  const { t } = useLingui()
  if (!offer) return null
  return (
    <Notice role="status" title={t`This form was begun earlier on this device`}>
      <p>{t`Continue only if that was you.`}</p>
      <div className={cx(row({ gap: 2 }), css({ marginTop: '2' }))}>
        <Button size="sm" onClick={thenFocusForm(offer.accept)}>{t`Continue`}</Button>
        <Button size="sm" onClick={thenFocusForm(offer.decline)}>{t`Start afresh`}</Button>
      </div>
    </Notice>
  )
}
