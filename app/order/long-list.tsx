import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { css } from '#styled/css'
import { lineList } from './line-item.tsx'

/** These fill a screen, and come with the tap. */
const FIRST_ROWS = 4
/** These follow at once, and are all that most orders have. */
const USUAL_ROWS = 16

// The browser holds still what comes after it, while rows take its place.
const gap = css({ position: 'relative', overflowAnchor: 'none' })
// It reaches up over the last row, so that the keyboard never comes to the end of the rows that are there.
const reach = css({ position: 'absolute', inset: '-6rem 0 0', pointerEvents: 'none' })

/** Keeps room for the rows to come, going by the height of the last one that is there. */
function Gap({ rows, onSeen }: { rows: number; onSeen(): void }): ReactNode {
  const element = useRef<HTMLLIElement>(null)
  const tell = useEffectEvent(onSeen)
  useLayoutEffect(() => {
    const room = element.current as HTMLElement
    const [last, beforeLast] = [room.previousElementSibling, room.previousElementSibling?.previousElementSibling]
    const rowPx = (last?.getBoundingClientRect().bottom ?? 0) - (beforeLast?.getBoundingClientRect().bottom ?? 0)
    room.style.height = `${rows * rowPx}px`
    const observer = new IntersectionObserver((seen) => seen.some(({ isIntersecting }) => isIntersecting) && tell())
    observer.observe(room.firstElementChild as Element)
    return () => observer.disconnect()
  }, [rows])
  return (
    <li ref={element} aria-hidden className={gap}>
      <div className={reach} />
    </li>
  )
}

interface Props {
  /** The row that the reader comes back to. It is shown, and takes its dialog's first focus. */
  startsAt?: number | undefined
  children: ReactNode[]
}

/** Rows of a cart or an order. Those far down are rendered once the reader comes to them, or prints the page. */
export function LongList({ startsAt = -1, children: rows }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false)
  const usual = useDeferredValue(USUAL_ROWS, FIRST_ROWS)
  const shown = usual + Math.max(0, startsAt)
  const list = useRef<HTMLUListElement>(null)
  useLayoutEffect(() => {
    const row = list.current?.children[Math.min(startsAt, list.current.children.length - 1)]
    row?.setAttribute('tabindex', '-1')
    row?.setAttribute('data-autofocus', '')
    row?.scrollIntoView({ block: 'center' })
  }, [startsAt])
  useEffect(() => {
    const showAll = (): void => flushSync(() => setWhole(true))
    addEventListener('beforeprint', showAll)
    return () => removeEventListener('beforeprint', showAll)
  }, [])
  const hasGap = !isWhole && usual === USUAL_ROWS && rows.length > shown
  return (
    <ul ref={list} className={lineList}>
      {isWhole ? rows : rows.slice(0, shown)}
      {hasGap && <Gap rows={rows.length - shown} onSeen={() => setWhole(true)} />}
    </ul>
  )
}
