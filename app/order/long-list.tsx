import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { css } from '#styled/css'
import { lineList } from './line-item.tsx'

/** About a screen of them. */
const FIRST_ROWS = 4
const ROW_REM = 8

// It reaches up over the last row, so that the keyboard never comes to the end of the rows that are there.
const reach = css({ position: 'absolute', inset: '-6rem 0 0', pointerEvents: 'none' })

/** Stands in for rows, until it comes into view. */
function Gap({ rows, onSeen }: { rows: number; onSeen(): void }): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const tell = useEffectEvent(onSeen)
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some(({ isIntersecting }) => isIntersecting) && tell())
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [])
  return (
    <li aria-hidden className={css({ position: 'relative' })} style={{ height: `${rows * ROW_REM}rem` }}>
      <div ref={element} className={reach} />
    </li>
  )
}

/** Rows of a cart or an order. Those far down are rendered as the reader comes to them, or prints the page. */
export function LongList({ children: rows }: { children: ReactNode[] }): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS)
  useEffect(() => {
    const showAll = (): void => flushSync(() => setShown(Number.POSITIVE_INFINITY))
    addEventListener('beforeprint', showAll)
    return () => removeEventListener('beforeprint', showAll)
  }, [])
  return (
    <ul className={lineList}>
      {rows.slice(0, shown)}
      {rows.length > shown && <Gap key={shown} rows={rows.length - shown} onSeen={() => setShown(2 * shown)} />}
    </ul>
  )
}
