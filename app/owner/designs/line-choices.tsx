import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { DesignedLine } from '#domain/order/design-groups.ts'
import { lineNameOf } from '#order/progress/named-lines.tsx'
import { css } from '#styled/css'
import { Checkbox } from '#ui/checkbox.tsx'

interface Props {
  legend: string
  lines: DesignedLine[]
  isTicked(lineId: string): boolean
  onChange(changes: Record<string, boolean>): void
}

export function LineChoices({ legend, lines, isTicked, onChange }: Props): ReactNode {
  const { t, i18n } = useLingui()
  const choice = (label: string, ids: string[]): ReactNode => (
    <Checkbox
      key={label}
      checked={ids.every(isTicked)}
      onChange={(isOn) => onChange(Object.fromEntries(ids.map((id) => [id, isOn])))}
    >
      {label}
    </Checkbox>
  )
  const allIds = lines.map(({ id }) => id)
  return (
    <fieldset>
      <legend className={css({ fontSize: 'sm', fontWeight: 640 })}>{legend}</legend>
      {lines.length > 2 && choice(t`All of these`, allIds)}
      {lines.map((line) => choice(lineNameOf(line, i18n), [line.id]))}
    </fieldset>
  )
}
