import { flushSync } from 'react-dom'

/** Renders what `reveal` sets, then goes to the form's first faulty field, unfolding it if it is folded away. */
export function showFaults(form: HTMLElement | null, reveal: () => void): void {
  flushSync(reveal)
  const field = form?.querySelector<HTMLElement>('[aria-invalid=true]')
  field?.closest('details')?.setAttribute('open', '')
  field?.focus()
  field?.scrollIntoView({ block: 'center' })
}
