import { type ComponentProps, type ReactNode, useId } from 'react'
import { css } from '#styled/css'

const caption = css({
  display: 'flex',
  justifyContent: 'space-between',
  alignItems: 'baseline',
  gap: '2',
  fontSize: 'sm',
})
const track = css({
  display: 'block',
  width: 'full',
  height: '11',
  accentColor: 'brand',
  cursor: 'pointer',
  borderRadius: 'md',
  scrollMarginBottom: '20',
  // WebKit gives the accent colour to the track alone, and leaves the thumb white.
  _webkit: {
    '&::-webkit-slider-thumb': {
      appearance: 'none',
      width: '5',
      height: '5',
      borderRadius: 'full',
      background: 'brand',
    },
  },
})

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  /** The value in words, for eye and ear. */
  reading: string
  onChange(value: number): void
}

export function Slider({ label, reading, onChange, ...range }: Props): ReactNode {
  const id = useId()
  return (
    <div className={css({ width: 'full' })}>
      <div className={caption}>
        <label htmlFor={id} className={css({ fontWeight: 640 })}>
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
        className={track}
        {...range}
      />
    </div>
  )
}
