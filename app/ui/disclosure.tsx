import { ChevronDown } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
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

/** The platform's own disclosure: it opens before any script has arrived. */
export function Disclosure({
  summary,
  children,
  ...props
}: { summary: ReactNode } & ComponentProps<'details'>): ReactNode {
  return (
    // A reader may have opened it before hydration.
    <details suppressHydrationWarning {...props}>
      <summary className={handle}>
        <span>{summary}</span>
        <ChevronDown size={18} />
      </summary>
      {children}
    </details>
  )
}
