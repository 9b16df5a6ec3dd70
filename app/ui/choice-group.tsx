import { RadioGroup as Ark } from '@ark-ui/react/radio-group'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { row, stack } from './layout.ts'

/** The usual look of a choice: a tile with a strong edge when chosen. */
const tile = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '2',
  minHeight: '11',
  minWidth: '11',
  paddingInline: '3',
  paddingBlock: '1.5',
  border: '1px solid {colors.edge}',
  borderRadius: 'md',
  fontSize: 'sm',
  fontWeight: 600,
  cursor: 'pointer',
  _checked: { background: 'brand.soft', borderColor: 'brand', boxShadow: 'inset 0 0 0 1.5px {colors.brand}' },
  '&[data-disabled]': { borderStyle: 'dashed', color: 'muted', cursor: 'not-allowed', '& svg': { opacity: 0.35 } },
  _focusVisible: { outline: '3px solid {colors.brand}', outlineOffset: '2px' },
})

interface GroupProps<Value extends string> {
  label: ReactNode
  value: Value | undefined
  onChange(value: Value): void
  /** Lays out the choices; by default they wrap in a row. */
  className?: string
  children: ReactNode
}

/** One choice among several. Ark hides its inputs with a style attribute, so keep it out of prerendered markup. */
export function ChoiceGroup<Value extends string>({
  label,
  value,
  onChange,
  className,
  children,
}: GroupProps<Value>): ReactNode {
  return (
    <Ark.Root
      value={value ?? null}
      onValueChange={(change) => onChange(change.value as Value)}
      className={stack({ gap: 2 })}
    >
      <Ark.Label className={css({ fontWeight: 700 })}>{label}</Ark.Label>
      <div className={className ?? row({ gap: 2 })}>{children}</div>
    </Ark.Root>
  )
}

/** `className` replaces the tile's look. */
export function Choice({
  value,
  disabled,
  className,
  children,
}: {
  value: string
  disabled?: boolean
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    <Ark.Item value={value} disabled={disabled} className={css({ position: 'relative', display: 'grid' })}>
      <Ark.ItemText className={className ?? tile}>{children}</Ark.ItemText>
      <Ark.ItemHiddenInput />
    </Ark.Item>
  )
}
