import { useLingui } from '@lingui/react/macro'
import { CalendarDays } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link, useParams } from 'react-router-dom'
import { worthCentsOf } from '#domain/billing/payments.ts'
import { countedAt } from '#domain/order/counted-at.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { row, stack } from '#ui/layout.ts'
import { boxOf, type Item, isOrder, senderOf } from './boxes.ts'
import { Flags } from './flags.tsx'
import { useInboxLink } from './use-inbox-link.ts'

const link = css({
  paddingBlock: '2',
  paddingInline: '4',
  fontSize: 'sm',
  _hover: { background: 'sunken/60' },
  _focusVisible: { outlineOffset: '-3px', borderRadius: 'lg' },
  '&[aria-current=true]': { background: 'sunken', boxShadow: 'inset 4px 0 {colors.brand}' },
})
/** With nothing open, the list has a wide screen to itself, and an entry takes one line. */
const oneLine = css({
  lg: {
    gridAutoFlow: 'column',
    gridAutoColumns: 'minmax(0, 1fr)',
    alignItems: 'center',
    columnGap: '8',
    minHeight: '11',
  },
})
const headline = css({
  display: 'flex',
  alignItems: 'center',
  gap: '2',
  fontWeight: 560,
  '&[data-unread=true]': { fontWeight: 760 },
})
const dot = css({ flexShrink: 0, width: '2.5', height: '2.5', borderRadius: 'full', background: 'accent' })
const small = css({ fontSize: 'xs', color: 'muted' })

export function ItemRow({ item }: { item: Item }): ReactNode {
  const { t } = useLingui()
  const { money, date, dateTime } = useFormats()
  const linkTo = useInboxLink()
  const { id: open } = useParams()
  const anchor = useRef<HTMLAnchorElement>(null)
  const wasOpen = useRef(false)
  // Closing an item leads back to its place in the list.
  useEffect(() => {
    if (wasOpen.current && !open) anchor.current?.focus()
    wasOpen.current = open === item.id
  }, [open, item.id])

  return (
    <li>
      <Link
        to={linkTo(boxOf(item), item.id)}
        aria-current={open === item.id}
        ref={anchor}
        className={cx(link, stack({ gap: 1 }), !open && oneLine)}
      >
        <p className={headline} data-unread={!item.isRead}>
          {!item.isRead && <span role="img" aria-label={t`Unread`} className={dot} />}
          <span className={css({ flex: 1, truncate: true })}>{senderOf(item) || t`Erased`}</span>
          {isOrder(item) && (
            <span className={css({ fontVariantNumeric: 'tabular-nums' })}>{money(worthCentsOf(item))}</span>
          )}
        </p>
        <p className={cx(small, row({ spread: true, gap: 1 }))}>
          <span>{item.id}</span>
          <time dateTime={countedAt(item)}>{dateTime(countedAt(item))}</time>
        </p>
        {!isOrder(item) && (
          <p className={css({ truncate: true })}>{item.kind === 'subject' ? item.subject : item.message}</p>
        )}
        <div className={row({ spread: true, gap: 1 })}>
          <Flags item={item} />
          {isOrder(item) && item.eventDate && (
            <p className={cx(small, row({ gap: 1 }))}>
              <CalendarDays size={14} role="img" aria-label={t`Event date`} /> {date(item.eventDate)}
            </p>
          )}
        </div>
      </Link>
    </li>
  )
}
