import { type ReactNode, useId } from 'react'
import { css } from '#styled/css'

interface Props {
  label: string
  /** The value in words, for eye and ear. */
  reading: string
  value: number
  min?: number
  max: number
  step?: number
  onChange(value: number): void
}

export function Slider({ label, reading, onChange, ...range }: Props): ReactNode {
  const id = useId()
  return (
    <div>
      <div className={css({ display: 'flex', justifyContent: 'space-between', alignItems: 'baseline', gap: '3' })}>
        <label htmlFor={id} className={css({ fontSize: 'sm', fontWeight: 640 })}>
          {label}
        </label>
        <span aria-hidden="true" className={css({ textStyle: 'price' })}>
          {reading}
        </span>
      </div>
      <input
        id={id}
        type="range"
        aria-valuetext={reading}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        className={css({
          display: 'block',
          width: 'full',
          height: '11',
          accentColor: 'brand',
          cursor: 'pointer',
          scrollMarginBottom: '20',
        })}
        {...range}
      />
    </div>
  )
}
