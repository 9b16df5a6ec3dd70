import { Dialog as Ark } from '@ark-ui/react/dialog'
import { Portal } from '@ark-ui/react/portal'
import { useLingui } from '@lingui/react/macro'
import { X } from 'lucide-react'
import { type ReactNode, useLayoutEffect } from 'react'
import { currentToast, toastHost } from '#state/toast.ts'
import { button } from './button.tsx'
import { dialogParts } from './dialog-parts.ts'
import { followVisibleArea } from './follow-visible-area.ts'

interface Props {
  title: ReactNode
  /** `large` fills a phone and leaves padding and scrolling to its content; `panel` slides in from the side. */
  shape?: 'small' | 'large' | 'panel'
  /** Stays in view under the scrolling content, and above an open keyboard. */
  footer?: ReactNode
  onClose(): void
  children: ReactNode
}

function hostToasts(content: HTMLElement | null): () => void {
  const outer = toastHost.get()
  toastHost.set(content)
  return () => toastHost.set(outer?.isConnected ? outer : null)
}

/** It would cover the title and the close button on a phone. */
function dismissOldGoodNews(): void {
  if (currentToast.get()?.variant !== 'destructive') currentToast.set(undefined)
}

/** A modal dialog that is open for as long as it is mounted. */
export function Dialog({ title, shape = 'small', footer, onClose, children }: Props): ReactNode {
  const { t } = useLingui()
  const parts = dialogParts({ shape })
  useLayoutEffect(dismissOldGoodNews, [])
  return (
    <Ark.Root open onOpenChange={onClose}>
      <Portal>
        <Ark.Backdrop className={parts.backdrop} />
        <Ark.Positioner className={parts.positioner} ref={followVisibleArea}>
          <Ark.Content className={parts.content} ref={hostToasts}>
            <div className={parts.header}>
              <Ark.Title className={parts.title}>{title}</Ark.Title>
              <Ark.CloseTrigger className={button({ look: 'ghost', size: 'icon' })} aria-label={t`Close`}>
                <X />
              </Ark.CloseTrigger>
            </div>
            <div className={parts.body}>{children}</div>
            {footer && <div className={parts.footer}>{footer}</div>}
          </Ark.Content>
        </Ark.Positioner>
      </Portal>
    </Ark.Root>
  )
}
