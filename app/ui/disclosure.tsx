import { ChevronDown } from 'lucide-react'
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react'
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
}

/** The platform's own disclosure: it opens before any script has arrived. */
export function Disclosure({ summary, isFilled, children, ...props }: Props): ReactNode {
  const element = useRef<HTMLDetailsElement>(null)
  useLayoutEffect(() => {
    if (isFilled) element.current?.setAttribute('open', '')
  }, [isFilled])
  return (
    // A reader may have opened it before hydration.
    <details ref={element} suppressHydrationWarning {...props}>
      <summary className={handle}>
        <span className={css({ minWidth: '0' })}>{summary}</span>
        <ChevronDown size={18} />
      </summary>
      {children}
    </details>
  )
}
