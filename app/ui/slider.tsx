import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { css } from '#styled/css'
import { useEarlyChange } from './use-early-change.ts'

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
  // WebKit's thumb is white whatever the accent colour, and can be drawn anew only together with its track.
  _webkit: {
    appearance: 'none',
    background:
      'linear-gradient(90deg, {colors.brand} var(--filled, 0%), {colors.edge/50} 0) center / 100% 6px no-repeat',
    '&::-webkit-slider-thumb': {
      appearance: 'none',
      width: '5',
      height: '5',
      border: 'none',
      borderRadius: 'full',
      background: 'brand',
      boxShadow: 'none',
    },
  },
})

/** Set by script, since a rendered page may have no `style` attribute. */
function fillTrack(input: HTMLInputElement): void {
  const [min, max] = [Number(input.min), Number(input.max || 100)]
  input.style.setProperty('--filled', `${(100 * (input.valueAsNumber - min)) / (max - min)}%`)
}

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  /** The value in words, for eye and ear. */
  reading: string
  onChange(value: number): void
}

export function Slider({ label, reading, onChange, ...range }: Props): ReactNode {
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  useEarlyChange(() => {
    if (input.current && input.current.value !== String(range.value)) onChange(input.current.valueAsNumber)
  })
  useLayoutEffect(() => {
    if (input.current) fillTrack(input.current)
  })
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
        ref={input}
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
