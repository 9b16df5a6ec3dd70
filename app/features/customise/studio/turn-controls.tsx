import { useLingui } from '@lingui/react/macro'
import { Beer, CupSoda, Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import type { Drink } from './scene.ts'
import { Slider } from './slider.tsx'

const wordOnTablet = css({ srOnly: { base: true, md: false } })
const toggle = css({
  minWidth: '11',
  paddingInline: { mdDown: '0!' },
  _pressed: { background: 'brand', color: 'brand.contrast' },
})

interface Props {
  turnDegrees: number
  onTurn(degrees: number): void
  /** Undefined where drinks cannot be shown. */
  drink: Drink | undefined
  onPour(drink: Drink): void
  onSave(): void
  takesFocus: boolean
}

export function TurnControls({ turnDegrees, onTurn, drink, onPour, onSave, takesFocus }: Props): ReactNode {
  const { t } = useLingui()
  const drinks = [
    { name: 'beer', Icon: Beer, label: t`Beer` },
    { name: 'cola', Icon: CupSoda, label: t`Cola` },
  ] as const
  return (
    <div
      className={css({
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        gap: { base: '1', md: '2' },
        width: { base: '9rem', sm: 'full' },
        maxWidth: '64',
      })}
    >
      <Slider
        label={t`Turn the cup`}
        reading={`${Math.round(turnDegrees)}°`}
        min={-180}
        max={180}
        step={5}
        value={turnDegrees}
        onChange={onTurn}
        autoFocus={takesFocus}
      />
      {drink &&
        drinks.map(({ name, Icon, label }) => (
          <Button
            key={name}
            size="sm"
            aria-pressed={drink === name}
            onClick={() => onPour(drink === name ? 'none' : name)}
            className={toggle}
          >
            <Icon size={20} />
            <span className={wordOnTablet}>{label}</span>
          </Button>
        ))}
      <Button size="sm" onClick={onSave} className={toggle}>
        <Download size={20} />
        <span className={wordOnTablet}>{t`Save as picture`}</span>
      </Button>
    </div>
  )
}
