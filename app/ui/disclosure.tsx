import { ChevronDown } from 'lucide-react'
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { css } from '#styled/css'

const handle = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '3',
  minHeight: '11',
  fontWeight: 640,
  listStyle: 'none',
  '&::-webkit-details-marker': { display: 'none' },
  '&:is([open] > *) > svg': { transform: 'rotate(180deg)' },
})

interface Props extends Omit<ComponentProps<'details'>, 'ref'> {
  summary: ReactNode
  /** Opens it, so that no value goes unseen. Emptying it does not fold it under the typing hand. */
  isFilled?: boolean
  /** Its content is rendered once it is opened. Not for a page that the server renders. */
  isLazy?: boolean
}

/** The platform's own disclosure: it opens before any script has arrived. */
export function Disclosure({ summary, isFilled, isLazy, children, ...props }: Props): ReactNode {
  const element = useRef<HTMLDetailsElement>(null)
  const [isWanted, setWanted] = useState(!isLazy)
  if (isFilled && !isWanted) setWanted(true)
  useLayoutEffect(() => {
    if (isFilled) element.current?.setAttribute('open', '')
  }, [isFilled])
  return (
    // A reader may have opened it before hydration.
    <details ref={element} suppressHydrationWarning {...props}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control, and its keys click it. */}
      <summary className={handle} onClick={() => setWanted(true)}>
        <span className={css({ minWidth: '0' })}>{summary}</span>
        <ChevronDown size={18} />
      </summary>
      {isWanted && children}
    </details>
  )
}
