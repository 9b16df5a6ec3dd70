import { Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from './button.tsx'

interface Props {
  fewerLabel: string
  moreLabel: string
  value: number
  least: number
  most: number
  onChange(value: number): void
  /** The count itself. */
  children: ReactNode
}

/** Counts up and down. At either end its button stays focusable, so the keyboard is never dropped. */
export function Stepper({ fewerLabel, moreLabel, value, least, most, onChange, children }: Props): ReactNode {
  const step = (to: number, name: string, icon: ReactNode): ReactNode => {
    const isPossible = to >= least && to <= most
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
    <div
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
      {children}
      {step(value + 1, moreLabel, <Plus size={18} />)}
    </div>
  )
}
