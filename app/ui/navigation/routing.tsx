import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { BrowserRouter } from 'react-router-dom'
import { createStore, useStore } from '../store.ts'

const isUrgent = createStore(false)

export function Routing({ children }: { children: ReactNode }): ReactNode {
  return <BrowserRouter useTransitions={useStore(isUrgent) ? false : undefined}>{children}</BrowserRouter>
}

/** A navigation is a transition, which starts again at every other update. One that `go` makes is rendered at once. */
export function navigateAtOnce(go: () => void): void {
  flushSync(() => isUrgent.set(true))
  go()
  isUrgent.set(false)
}
