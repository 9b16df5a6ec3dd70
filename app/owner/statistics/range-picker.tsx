import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { addDays, shopDay } from '#domain/days.ts'
import { calendarDay, check } from '#domain/fields.ts'
import type { DayRange } from '#domain/visits/statistics.ts'
import { css } from '#styled/css'
import { SelectField, TextField } from '#ui/field.tsx'
import { useSearchState } from '../parts/use-search-state.ts'

const PRESET_DAYS = [7, 30, 90, 365]

const fields = css({
  display: 'grid',
  gridTemplateColumns: { base: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(3, minmax(0, 13rem))' },
  gap: '3',
  flexGrow: 1,
})

function lastDays(days: number): DayRange {
  return { from: addDays(shopDay(new Date()), 1 - days) }
}

/** The days that the address asks for. What is not a day is ignored, and ends given backwards are swapped. */
export function useRange(): DayRange {
  const query = useSearchState()
  const [from, to] = [query.get('from'), query.get('to')].map((day) => (check(calendarDay, day).ok ? day : undefined))
  return from && to && from > to ? { from: to, to: from } : { from, to }
}

function DayField({ name, label }: { name: 'from' | 'to'; label: string }): ReactNode {
  const query = useSearchState()
  // The address changes a moment after the key is pressed, and a date field must not lose what is half typed.
  const [typed, setTyped] = useState<string>()
  function change(day: string): void {
    setTyped(day)
    if (!day.startsWith('0')) query.set({ [name]: day })
  }
  return (
    <TextField
      type="date"
      max="9999-12-31"
      label={label}
      value={typed ?? query.get(name)}
      onChange={change}
      onBlur={() => setTyped(undefined)}
    />
  )
}

export function RangePicker(): ReactNode {
  const { t } = useLingui()
  const query = useSearchState()
  const [from, to] = [query.get('from'), query.get('to')]
  const presets = [
    { from: '', label: t`All time` },
    ...PRESET_DAYS.map((days) => ({ from: lastDays(days).from, label: t`Last ${days} days` })),
  ]
  const isPreset = !to && presets.some((preset) => preset.from === from)
  return (
    <div className={fields}>
      <SelectField
        label={t`Period`}
        value={isPreset ? from : 'custom'}
        onChange={(day) => query.set({ from: day, to: null })}
        className={css({ gridColumn: { base: 'span 2', sm: 'auto' } })}
      >
        {presets.map((preset) => (
          <option key={preset.from} value={preset.from}>
            {preset.label}
          </option>
        ))}
        {!isPreset && <option value="custom">{t`Chosen days`}</option>}
      </SelectField>
      <DayField name="from" label={t`From`} />
      <DayField name="to" label={t`To`} />
    </div>
  )
}
