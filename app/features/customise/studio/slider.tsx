import type { ComponentProps, ReactNode } from 'react'
import { css } from '#styled/css'

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  /** The value in words, shown and announced. */
  reading: string
  onChange(value: number): void
}

export function Slider({ label, reading, onChange, ...input }: Props): ReactNode {
  return (
    <label
      className={css({
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'space-between',
        columnGap: '2',
        width: 'full',
        fontSize: 'xs',
        fontWeight: 640,
      })}
    >
      {label}
      <span aria-hidden="true" className={css({ color: 'muted', fontWeight: 400, fontVariantNumeric: 'tabular-nums' })}>
        {reading}
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={reading}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        className={css({
          width: 'full',
          height: '11',
          marginTop: '-2',
          accentColor: 'brand',
          cursor: 'pointer',
          outlineOffset: '-6px',
          borderRadius: 'md',
        })}
        {...input}
      />
    </label>
  )
}
