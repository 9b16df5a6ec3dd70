import { ChevronDown } from 'lucide-react'
import { Children, type ReactNode, useId } from 'react'
import { css, cx } from '#styled/css'
import { useSearchState } from '../parts/use-search-state.ts'

const frame = css({ layerStyle: 'card', borderRadius: 'md', overflow: 'hidden' })
const head = css({ position: 'relative', paddingBlock: '2', paddingInline: '3', mdDown: { paddingInlineEnd: '11' } })
const handle = css({
  position: 'absolute',
  inset: '0',
  display: 'grid',
  placeItems: 'center end',
  width: 'full',
  paddingInline: '3',
  borderRadius: 'md',
  hideFrom: 'md',
  _focusVisible: { outlineOffset: '-3px' },
  '&[aria-expanded=true] > svg': { transform: 'rotate(180deg)' },
})

interface Props {
  name: string
  title: ReactNode
  /** The figures that stay in view when it is folded. */
  summary: ReactNode
  headClass?: string
  children: ReactNode
}

/** A part of the board. A tablet shows them all; a phone opens one at a time, and Back returns to it. */
export function Fold({ name, title, summary, headClass, children }: Props): ReactNode {
  const titleId = useId()
  const query = useSearchState()
  const isOpen = query.get('open') === name
  return (
    <section aria-labelledby={titleId} className={frame}>
      <div className={cx(head, headClass)}>
        <h2 id={titleId} className={css({ fontSize: 'sm', fontWeight: 720 })}>
          {title}
        </h2>
        {summary}
        {Children.toArray(children).length > 0 && (
          <button
            type="button"
            aria-labelledby={titleId}
            aria-expanded={isOpen}
            className={handle}
            onClick={() => query.set({ open: isOpen ? null : name })}
          >
            <ChevronDown size={20} />
          </button>
        )}
      </div>
      <div className={isOpen ? undefined : css({ hideBelow: 'md' })}>{children}</div>
    </section>
  )
}
