import { Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from './button.tsx'

interface Props {
  label: string
  fewerLabel: string
  moreLabel: string
  value: number
  most: number
  onChange(value: number): void
}

/** A count from 1 up. At either end its button stays focusable, so the keyboard is never dropped. */
export function Stepper({ label, fewerLabel, moreLabel, value, most, onChange }: Props): ReactNode {
  const step = (to: number, name: string, icon: ReactNode): ReactNode => {
    const isPossible = to >= 1 && to <= most
    return (
      <Button
        look="ghost"
        size="icon"
        aria-label={name}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onChange(to)}
      >
        {icon}
      </Button>
    )
  }
  return (
    <fieldset
      aria-label={label}
      data-counts-taps
      className={css({
        display: 'flex',
        alignItems: 'center',
        border: '1px solid {colors.edge}',
        borderRadius: 'full',
        touchAction: 'manipulation',
      })}
    >
      {step(value - 1, fewerLabel, <Minus size={18} />)}
      <output className={css({ textStyle: 'price', minWidth: '7', textAlign: 'center' })}>{value}</output>
      {step(value + 1, moreLabel, <Plus size={18} />)}
    </fieldset>
  )
}
