import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css, cva } from '#styled/css'

const plot = cva({
  base: {
    display: 'block',
    width: 'full',
    borderTop: '1px dashed {colors.line}',
    borderBottom: '1px solid {colors.edge}',
  },
  variants: {
    series: { visits: { height: { base: '32', md: '40' }, fill: 'brand' }, orders: { height: '16', fill: 'waiting' } },
  },
})

/** A hairline, since anything wider would be read as a bar. */
const pointer = css({ stroke: 'edge', strokeDasharray: '2 4', vectorEffect: 'non-scaling-stroke' })

interface Props {
  series: 'visits' | 'orders'
  label: string
  periods: { day: string; visits: number; orders: number }[]
  chosen: number
}

/** One series on a scale of its own: beside the visits, a day's orders would be too small to see. */
export function Bars({ series, label, periods, chosen }: Props): ReactNode {
  const { number } = useFormats()
  const highest = Math.max(0, ...periods.map((period) => period[series]))
  return (
    <div aria-hidden>
      <p className={css({ display: 'flex', justifyContent: 'space-between', fontSize: 'xs', color: 'muted' })}>
        <strong>{label}</strong>
        {highest > 0 ? number(highest) : <Trans>None in this period</Trans>}
      </p>
      <svg aria-hidden viewBox={`0 0 ${periods.length} 1`} preserveAspectRatio="none" className={plot({ series })}>
        {highest > 0 && <line x1={chosen + 0.5} x2={chosen + 0.5} y2={1} className={pointer} />}
        {periods.map((period, index) => {
          const height = period[series] / (highest || 1)
          return <rect key={period.day} x={index + 0.12} y={1 - height} width={0.76} height={height} />
        })}
      </svg>
    </div>
  )
}
