import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'

/** A notice above the fields. On a phone the button is a screen below it, so one that is awaited comes into view. */
export function News({ isAwaited, children }: { isAwaited: boolean; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const [wasAwaited] = useState(isAwaited)
  useLayoutEffect(() => {
    if (wasAwaited) element.current?.scrollIntoView({ block: 'center' })
  }, [wasAwaited])
  return <div ref={element}>{children}</div>
}
