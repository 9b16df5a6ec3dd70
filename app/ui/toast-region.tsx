import { useLingui } from '@lingui/react/macro'
import { X } from 'lucide-react'
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { css, cva } from '#styled/css'
import { Button } from './button.tsx'
import { useStore } from './store.ts'
import { currentToast, type Toast, toastHost } from './toast.ts'

const SHOWN_MS = 5000
const SWIPE_PX = 50

const region = css({
  position: 'fixed',
  zIndex: 'toast',
  left: '0',
  top: { base: 'env(safe-area-inset-top)', sm: 'auto' },
  // On a phone's page it lies under the header, so that the cart stays in reach. The panel's tabs are there instead.
  smDown: { '&:not([role=dialog] *, :has([data-panel]) *)': { marginTop: '5.75rem' } },
  bottom: { sm: 'env(safe-area-inset-bottom)' },
  width: 'full',
  maxWidth: { base: '420px', smToLg: '340px' },
  padding: '3',
  pointerEvents: 'none',
})

const card = cva({
  base: {
    display: 'flex',
    alignItems: 'start',
    gap: '2',
    padding: '2',
    paddingLeft: '4',
    borderRadius: 'md',
    boxShadow: 'raised',
    fontSize: 'sm',
    pointerEvents: 'auto',
    touchAction: 'pan-y',
    userSelect: 'none',
    animation: 'rise 180ms ease-out',
  },
  variants: {
    variant: {
      default: { background: 'text', color: 'ground', '& :focus-visible': { outlineColor: 'ground' } },
      destructive: { background: 'danger.soft', color: 'danger', border: '1.5px solid currentColor' },
    },
  },
})

const dismiss = (): void => currentToast.set(undefined)

function ToastCard({ toast: { title, description, action, variant = 'default' } }: { toast: Toast }): ReactNode {
  const { t } = useLingui()
  const [swipe, setSwipe] = useState<{ from: number; by: number }>()
  const startSwipe = (event: PointerEvent<HTMLElement>): void => {
    if ((event.target as Element).closest('button')) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setSwipe({ from: event.clientX, by: 0 })
  }
  return (
    <div
      className={card({ variant })}
      data-variant={variant}
      style={{ translate: swipe?.by }}
      onPointerDown={startSwipe}
      onPointerMove={(event) => swipe && setSwipe({ ...swipe, by: Math.max(0, event.clientX - swipe.from) })}
      onPointerUp={(event) => swipe && event.clientX - swipe.from >= SWIPE_PX && dismiss()}
      onLostPointerCapture={() => setSwipe(undefined)}
    >
      <div className={css({ flex: 1, minWidth: '0', paddingBlock: '2.5' })}>
        <p className={css({ fontWeight: 720 })}>{title}</p>
        {description && <p>{description}</p>}
        {action && (
          <Button
            size="sm"
            className={css({ marginTop: '2' })}
            onClick={() => {
              dismiss()
              action.onClick()
            }}
          >
            {action.label}
          </Button>
        )}
      </div>
      <Button look="ghost" size="icon" aria-label={t`Dismiss notification`} onClick={dismiss}>
        <X size={20} />
      </Button>
    </div>
  )
}

/** Shows one toast at a time. F8 moves the focus to it, and it stays while it has the focus or the pointer. */
export function ToastRegion(): ReactNode {
  const { t } = useLingui()
  const toast = useStore(currentToast)
  const host = useStore(toastHost)
  const element = useRef<HTMLElement>(null)

  useEffect(() => {
    if (!toast) return
    const isInUse = (): boolean => Boolean(element.current?.matches(':focus-within, :active, :has(button:hover)'))
    const timer = setInterval(() => isInUse() || dismiss(), SHOWN_MS)
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'F8') element.current?.focus()
      if (event.key === 'Escape' && element.current?.matches(':focus-within')) {
        event.stopPropagation()
        dismiss()
      }
    }
    addEventListener('keydown', onKey, true)
    return () => {
      clearInterval(timer)
      removeEventListener('keydown', onKey, true)
    }
  }, [toast])

  const shown = (
    <section ref={element} tabIndex={-1} aria-label={t`Notifications (F8)`} aria-live="polite" className={region}>
      {toast && <ToastCard key={toast.title} toast={toast} />}
    </section>
  )
  return host ? createPortal(shown, host) : shown
}
