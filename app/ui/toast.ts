import { createStore } from './store.ts'

export interface Toast {
  title: string
  description?: string | undefined
  variant?: 'default' | 'destructive'
  action?: { label: string; onClick(): void }
}

export const currentToast = createStore<Toast | undefined>(undefined)

/** The open modal dialog. A toast is shown inside it, since nothing outside can be reached. */
export const toastHost = createStore<HTMLElement | null>(null)

/** Shows a notice in place of the one before. */
export function toast(notice: Toast): void {
  currentToast.set(notice)
}
