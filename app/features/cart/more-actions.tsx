import { useLingui } from '@lingui/react/macro'
import { FileText, Mail, Share2, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { closeOverlay, openOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { RouteLink } from '#ui/navigation/route-link.tsx'

const menu = css({
  display: 'grid',
  '& > *': {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minHeight: '12',
    paddingBlock: '2',
    borderTop: '1px solid {colors.line}',
    textAlign: 'start',
    _hover: { color: 'brand' },
  },
})

/** All that can be done with a cart besides ordering it, behind one control. */
export function MoreActions({ onEmpty }: { onEmpty(): void }): ReactNode {
  const { t } = useLingui()
  return (
    <Disclosure
      isLazy
      summary={t`Share, estimate and more`}
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <div className={menu}>
        <button type="button" onClick={() => openOverlay({ kind: 'share' })}>
          <Share2 size={20} />
          {t`Share this cart`}
        </button>
        <button type="button" onClick={() => openOverlay({ kind: 'estimate' })}>
          <FileText size={20} />
          {t`Estimate as a PDF`}
        </button>
        <RouteLink to="quote" query={{ cart: '1' }} onClick={closeOverlay}>
          <Mail size={20} />
          {t`Ask for a quote for this cart`}
        </RouteLink>
        <button type="button" onClick={onEmpty}>
          <Trash2 size={20} />
          {t`Empty the cart`}
        </button>
      </div>
    </Disclosure>
  )
}
