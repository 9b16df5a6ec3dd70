import { type ReactNode, startTransition, useLayoutEffect, useState } from 'react'
import { UNSAFE_createBrowserHistory as createBrowserHistory, createPath, Router } from 'react-router-dom'
import { wakeDormantParts } from '../dormant.tsx'

let isUrgent = false

/** `BrowserRouter` would render every link again for each dialog, and twice more for `navigateAtOnce`. */
export function Routing({ children }: { children: ReactNode }): ReactNode {
  const [history] = useState(() => createBrowserHistory({ v5Compat: true }))
  const [{ action, location }, show] = useState({ action: history.action, location: history.location })
  useLayoutEffect(() => {
    let last = history.location
    return history.listen((move) => {
      // Between a page's entry and those of its dialogs.
      if (move.location.key === last.key && createPath(move.location) === createPath(last)) return
      last = move.location
      wakeDormantParts()
      if (isUrgent) show(move)
      else startTransition(() => show(move))
    })
  }, [history])
  return (
    <Router navigator={history} navigationType={action} location={location}>
      {children}
    </Router>
  )
}

/** A navigation is a transition, which starts again at every other update. One that `go` makes is rendered at once. */
export function navigateAtOnce(go: () => void): void {
  isUrgent = true
  go()
  isUrgent = false
}
