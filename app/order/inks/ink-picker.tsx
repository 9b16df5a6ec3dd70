import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useRef, useState } from 'react'
import { findInk, INKS, QUICK_PICKS, type QuickPick } from '#domain/catalog/inks.ts'
import { Choice, ChoiceGroup } from '#ui/choice-group.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { stack } from '#ui/layout.ts'
import { smallPrint, tileLines, tiles } from '#ui/tiles.ts'
import { AllInks, type InkProps } from './all-inks.tsx'
import { QUICK_PICK_LABELS } from './ink-labels.ts'
import { Swatch } from './swatch.tsx'

const PICKS = Object.keys(QUICK_PICKS) as QuickPick[]

export function InkPicker({ ink, onChange }: InkProps): ReactNode {
  const { t } = useLingui()
  const [showsAll, setShowsAll] = useState(false)
  const inkCount = INKS.length
  const step = useRef<HTMLDivElement>(null)

  function pickInk(pick: QuickPick): void {
    // On a small screen the steps that now appear would be out of sight, behind "Add to cart".
    const hidesNextSteps = (step.current?.getBoundingClientRect().bottom ?? 0) > innerHeight * 0.8
    if (!ink && hidesNextSteps) requestAnimationFrame(() => step.current?.scrollIntoView())
    onChange(QUICK_PICKS[pick])
  }

  return (
    <div ref={step} className={stack({ gap: 1 })}>
      <ChoiceGroup
        label={t`Ink colour`}
        value={PICKS.find((pick) => QUICK_PICKS[pick] === ink)}
        onChange={pickInk}
        className={tiles({ width: 'narrow' })}
      >
        {PICKS.map((pick) => (
          <Choice key={pick} value={pick}>
            <span className={tileLines({ pictured: true })}>
              <Swatch color={findInk(pick)?.hex} size={30} />
              {t(QUICK_PICK_LABELS[pick])}
            </span>
          </Choice>
        ))}
      </ChoiceGroup>
      <Disclosure summary={t`All ${inkCount} inks`} onToggle={(event) => setShowsAll(event.currentTarget.open)}>
        {showsAll && <AllInks ink={ink} onChange={onChange} />}
      </Disclosure>
      <p className={smallPrint}>
        <Trans>Colours on a screen are approximate.</Trans>
      </p>
    </div>
  )
}
