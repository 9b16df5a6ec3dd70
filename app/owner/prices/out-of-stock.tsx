import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { CUP_COLORS, type CupColor } from '#domain/catalog/cup-options.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'
import { css } from '#styled/css'
import { Checkbox } from '#ui/checkbox.tsx'

const colorGrid = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(7.75rem, 1fr))',
  columnGap: '2',
})

export function OutOfStock({
  colors,
  onChange,
}: {
  colors: CupColor[]
  onChange(colors: CupColor[]): void
}): ReactNode {
  const { t } = useLingui()
  const mark = (color: CupColor, isOut: boolean): void =>
    onChange(CUP_COLORS.filter((other) => (other === color ? isOut : colors.includes(other))))
  return (
    <fieldset>
      <legend className={css({ paddingTop: '2', fontSize: 'sm', fontWeight: 700 })}>{t`Out of stock`}</legend>
      <div className={colorGrid}>
        {CUP_COLORS.map((color) => (
          <Checkbox key={color} checked={colors.includes(color)} onChange={(isOut) => mark(color, isOut)}>
            {t(CUP_COLOR_LABELS[color])}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  )
}
