import type { ReactNode } from 'react'
import { closeOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { wasSecondTap } from '#ui/double-taps.ts'
import { useStore } from '#ui/store.ts'
import { toastHost } from '#ui/toast.ts'

const scrim = css({ position: 'fixed', inset: '0', zIndex: 'overlay', background: 'scrim', cursor: 'progress' })

/** Answers a tap while its dialog is downloaded, read or rendered. A tap on it gives up, as beside a dialog. */
export function OpeningScrim(): ReactNode {
  const isDialogShown = Boolean(useStore(toastHost))
  return !isDialogShown && <div aria-hidden className={scrim} onClick={() => wasSecondTap() || closeOverlay()} />
}
