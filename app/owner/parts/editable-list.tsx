import { useLingui } from '@lingui/react/macro'
import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'

/** Lays short fields out in as many columns as fit. */
export const fieldGrid = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 9.5rem), 1fr))',
  gap: '3',
})
export const wholeRow = css({ gridColumn: '1 / -1' })

const entryRow = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: '1',
  paddingBottom: '4',
  borderBottom: '1px solid {colors.line}',
})

interface Props<Entry> {
  entries: Entry[]
  onChange(entries: Entry[]): void
  /** What the add button appends. */
  blank: Entry
  addLabel: string
  least?: number
  most?: number
  children(entry: Entry, change: (part: Partial<Entry>) => void, index: number): ReactNode
}

/** Rows of fields that can be added and removed. */
export function EditableList<Entry>({
  entries,
  onChange,
  blank,
  addLabel,
  least = 0,
  most = Infinity,
  children,
}: Props<Entry>): ReactNode {
  const { t } = useLingui()
  const rows = entries.map((entry, index) => ({ entry, index, position: index + 1 }))
  return (
    <div className={stack()}>
      {rows.map(({ entry, index, position }) => (
        <fieldset key={position} aria-label={t`Row ${position}`} className={entryRow}>
          <div className={fieldGrid}>
            {children(entry, (part) => onChange(entries.with(index, { ...entry, ...part })), index)}
          </div>
          <Button
            look="ghost"
            size="icon"
            aria-label={t`Remove row ${position}`}
            className={css({ marginTop: '7' })}
            disabled={entries.length <= least}
            onClick={() => onChange(entries.toSpliced(index, 1))}
          >
            <Trash2 size={20} />
          </Button>
        </fieldset>
      ))}
      <Button
        size="sm"
        className={css({ justifySelf: 'start' })}
        disabled={entries.length >= most}
        onClick={() => onChange([...entries, blank])}
      >
        <Plus size={18} />
        {addLabel}
      </Button>
    </div>
  )
}
