import { useLingui } from '@lingui/react/macro'
import { Beer, CupSoda, Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Slider } from '#ui/slider.tsx'
import type { Drink } from './scene.ts'

const panel = css({
  '& label': { fontSize: 'xs' },
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  gap: '1.5',
  width: 'full',
  maxWidth: '64',
})
const word = css({ '@container (max-width: 14rem)': { srOnly: true } })
const tool = css({ '@container (max-width: 14rem)': { width: '11', paddingInline: '0!' } })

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
    <div className={panel}>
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
            look={drink === name ? 'brand' : 'outline'}
            aria-pressed={drink === name}
            onClick={() => onPour(drink === name ? 'none' : name)}
            className={tool}
          >
            <Icon size={20} />
            <span className={word}>{label}</span>
          </Button>
        ))}
      <Button size="sm" onClick={onSave} className={tool}>
        <Download size={20} />
        <span className={word}>{t`Save as picture`}</span>
      </Button>
    </div>
  )
}
