import { Plural, useLingui } from '@lingui/react/macro'
import { Fragment, type ReactNode, useState } from 'react'
import { css } from '#styled/css'
import { Choice, ChoiceGroup } from '#ui/choice-group.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { tiles } from '#ui/tiles.ts'
import { FAMILY_LABELS } from './ink-labels.ts'
import { searchInks } from './search-inks.ts'
import { Swatch } from './swatch.tsx'

const familyName = css({ gridColumn: '1 / -1', marginTop: '1', textStyle: 'eyebrow', color: 'muted' })

export interface InkProps {
  ink: string | undefined
  onChange(ink: string): void
}

export function AllInks({ ink, onChange }: InkProps): ReactNode {
  const { t } = useLingui()
  const [typed, setTyped] = useState('')
  const inks = searchInks(typed, (label) => t(label))
  const count = inks.length
  return (
    <div className={stack({ gap: 3 })}>
      <TextField
        type="search"
        label={t`Search by name or number`}
        placeholder="485 C"
        autoComplete="off"
        value={typed}
        onChange={setTyped}
        hint={
          <span role="status">
            <Plural value={count} _0="No ink matches. Try a number or a colour." one="# ink" other="# inks" />
          </span>
        }
      />
      {count > 0 && (
        <ChoiceGroup
          label={<span className={css({ srOnly: true })}>{t`All inks`}</span>}
          // With its chosen radio filtered out, a group must still offer the others to the keyboard.
          value={inks.find(({ name }) => name === ink)?.name}
          onChange={onChange}
          className={tiles({ width: 'wide' })}
        >
          {inks.map(({ name, hex, family }, index) => (
            <Fragment key={name}>
              {family !== inks[index - 1]?.family && <p className={familyName}>{t(FAMILY_LABELS[family])}</p>}
              <Choice value={name}>
                <Swatch color={hex} />
                <span className={css({ flex: 1, fontSize: 'xs', lineHeight: 1.15 })}>
                  {name}
                  <span className={css({ srOnly: true })}>, {t(FAMILY_LABELS[family])}</span>
                </span>
              </Choice>
            </Fragment>
          ))}
        </ChoiceGroup>
      )}
    </div>
  )
}
