import { plural } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import { type PointerEvent, type ReactNode, useState } from 'react'
import { shopDay } from '#domain/days.ts'
import { FORMAT_LOCALES } from '#domain/language.ts'
import type { DayCount, DayRange } from '#domain/visits/statistics.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'
import { Bars } from './bars.tsx'
import { chartPeriods } from './chart-periods.ts'

const frame = css({
  position: 'relative',
  borderRadius: 'sm',
  '&:has(:focus-visible)': { outline: '3px solid {colors.brand}', outlineOffset: '4px' },
})
const slider = css({
  position: 'absolute',
  inset: '0',
  width: 'full',
  height: 'full',
  opacity: 0,
  pointerEvents: 'none',
})

/** A pointer picks a bar to read; so does an unseen slider, for the keyboard and screen readers. */
export function ActivityChart({ days, range }: { days: DayCount[]; range: DayRange }): ReactNode {
  const { t } = useLingui()
  const locale = FORMAT_LOCALES[useLanguage()]
  const { unit, periods } = chartPeriods(days, range, shopDay(new Date()))
  const [picked, pick] = useState(Number.POSITIVE_INFINITY)
  const chosen = Math.max(0, Math.min(picked, periods.length - 1))
  const period = periods[chosen]
  if (!period) return null

  const dateOf = (day = ''): string =>
    new Date(day).toLocaleDateString(locale, {
      day: unit === 'month' ? undefined : 'numeric',
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    })
  const { visits, orders } = period
  const day = dateOf(period.day)
  const when = unit === 'week' ? t`Week of ${day}` : day
  const reading = t`${when}: ${plural(visits, { one: '# visit', other: '# visits' })}, ${plural(orders, { one: '# order', other: '# orders' })}`
  const title = {
    day: t`Visits and orders by day`,
    week: t`Visits and orders by week`,
    month: t`Visits and orders by month`,
  }[unit]

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    pick(Math.floor(((clientX - left) / width) * periods.length))
  }

  return (
    <Card title={title} action={<p className={aside}>{reading}</p>}>
      <div
        onPointerMove={point}
        onPointerDown={point}
        className={cx(frame, stack({ gap: 3 }), css({ touchAction: 'pan-y' }))}
      >
        <Bars series="visits" label={t`Page visits`} periods={periods} chosen={chosen} />
        <Bars series="orders" label={t`Orders`} periods={periods} chosen={chosen} />
        <input
          type="range"
          aria-label={title}
          aria-valuetext={reading}
          max={periods.length - 1}
          value={chosen}
          onChange={(event) => pick(event.target.valueAsNumber)}
          className={slider}
        />
        <p className={css({ display: 'flex', justifyContent: 'space-between', fontSize: 'xs', color: 'muted' })}>
          <span>{dateOf(periods[0]?.day)}</span>
          <span>{dateOf(periods.at(-1)?.day)}</span>
        </p>
      </div>
    </Card>
  )
}
