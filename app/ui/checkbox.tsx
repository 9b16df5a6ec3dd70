import { type ReactNode, useRef } from 'react'
import { css } from '#styled/css'
import { useEarlyChange } from './use-early-change.ts'

interface Props {
  checked: boolean
  onChange(checked: boolean): void
  hint?: ReactNode
  children: ReactNode
}

export function Checkbox({ checked, onChange, hint, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useEarlyChange(() => input.current?.checked === !checked && onChange(!checked))
  return (
    <label
      className={css({
        display: 'flex',
        gap: '3',
        minHeight: '11',
        paddingBlock: '2.5',
        fontSize: 'sm',
        cursor: 'pointer',
      })}
    >
      <input
        ref={input}
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className={css({
          width: '6',
          height: '6',
          flexShrink: 0,
          accentColor: 'brand',
          _webkit: {
            '&:not(:checked)': { appearance: 'none', border: '1px solid {colors.edge}', borderRadius: '3px' },
          },
        })}
      />
      <span className={css({ minWidth: '0', fontWeight: 560 })}>
        {children}
        {hint && <span className={css({ display: 'block', color: 'muted', fontWeight: 400 })}>{hint}</span>}
      </span>
    </label>
  )
}
