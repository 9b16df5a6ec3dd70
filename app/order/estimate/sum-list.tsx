import { Fragment, type ReactNode } from 'react'
import type { Sum } from '#domain/paper/paper.ts'
import { css } from '#styled/css'

const list = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: '4',
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  '& > :nth-last-child(-n + 2)': { fontWeight: 720, marginTop: '1' },
})

/** The last is the total. */
export function SumList({ sums }: { sums: Sum[] }): ReactNode {
  return (
    <dl className={list}>
      {sums.map(([label, amount]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </Fragment>
      ))}
    </dl>
  )
}
