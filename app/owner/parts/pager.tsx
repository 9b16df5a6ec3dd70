import { Trans, useLingui } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'

export interface Paging {
  size: number
  /** The cursor of each page after the first, up to the one shown. */
  cursors: string[]
  setCursors(cursors: string[]): void
}

/** Goes back to the first page whenever the filter changes. */
export function usePaging(size: number, filter: object): Paging {
  const list = JSON.stringify(filter)
  const [place, setPlace] = useState({ list, cursors: [] as string[] })
  return {
    size,
    cursors: place.list === list ? place.cursors : [],
    setCursors: (cursors) => setPlace({ list, cursors }),
  }
}

interface Props {
  paging: Paging
  page: { total: number; next: string | null }
  isLoading: boolean
}

export function Pager({ paging: { size, cursors, setCursors }, page, isLoading }: Props): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const { next } = page
  if (cursors.length === 0 && !next) return null
  const first = number(cursors.length * size + 1)
  const last = number(Math.min(page.total, (cursors.length + 1) * size))
  const total = number(page.total)
  return (
    <div className={row({ gap: 2 })} data-counts-taps>
      <p role="status" className={cx(aside, css({ marginInlineEnd: 'auto', fontVariantNumeric: 'tabular-nums' }))}>
        <Trans>
          {first}–{last} of {total}
        </Trans>
      </p>
      <Button
        size="icon"
        aria-label={t`Previous page`}
        disabled={cursors.length === 0}
        onClick={() => setCursors(cursors.slice(0, -1))}
      >
        <ChevronLeft />
      </Button>
      <Button
        size="icon"
        aria-label={t`Next page`}
        disabled={!next}
        onClick={() => next && !isLoading && setCursors([...cursors, next])}
      >
        <ChevronRight />
      </Button>
    </div>
  )
}
