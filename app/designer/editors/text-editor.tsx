import { useLingui } from '@lingui/react/macro'
import { AlignCenter, AlignLeft, AlignRight } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { cssFontOf, loadFont } from '#cup/outlines/lettering/fonts.ts'
import { ALIGNMENTS, FONTS, type Font, type TextContent } from '#domain/design/design.ts'
import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { css } from '#styled/css'
import { Choice, ChoiceGroup } from '#ui/choice-group.tsx'
import { TextAreaField } from '#ui/field.tsx'
import { Slider } from '#ui/slider.tsx'
import { evenRow, snugTile } from '../styles.ts'
import type { Editor } from '../use-editor.ts'
import { useTyped } from './use-typed.ts'

const FONT_NAMES: Record<Font, string> = {
  bricolage: 'Bricolage',
  montserrat: 'Montserrat',
  anton: 'Anton',
  'roboto-slab': 'Roboto Slab',
  playfair: 'Playfair',
  pacifico: 'Pacifico',
}
const ALIGNMENT_ICONS = { left: AlignLeft, center: AlignCenter, right: AlignRight }
const MOST_ARC = 340

export function TextEditor({ editor, content }: { editor: Editor; content: TextContent }): ReactNode {
  const { t } = useLingui()
  const { typed, errors, type } = useTyped(editor, content)
  const { textCharacters: characters, textLines: lines } = DESIGN_LIMITS
  const alignments = { left: t`Left`, center: t`Centred`, right: t`Right` }
  useEffect(() => {
    // Until a font has come, its name is set in the device's own.
    void Promise.allSettled(FONTS.map((font) => loadFont(font)))
  }, [])
  return (
    <>
      <TextAreaField
        label={t`Your text`}
        rows={2}
        value={typed.text}
        onChange={(text) => type({ text })}
        error={
          errors.text &&
          t`Please use at most ${characters} characters on ${lines} lines. The cup shows the text as it last fitted.`
        }
        autoFocus={content.text === ''}
        autoComplete="off"
      />
      <ChoiceGroup
        label={t`Font`}
        value={typed.font}
        onChange={(font) => type({ font })}
        className={css({ display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: '1.5' })}
      >
        {FONTS.map((font) => (
          <Choice key={font} value={font} className={snugTile}>
            <span style={{ font: cssFontOf(font, '0.9rem') }}>{FONT_NAMES[font]}</span>
          </Choice>
        ))}
      </ChoiceGroup>
      {typed.text.trim().includes('\n') && (
        <ChoiceGroup label={t`Alignment`} value={typed.align} onChange={(align) => type({ align })} className={evenRow}>
          {ALIGNMENTS.map((align) => {
            const Icon = ALIGNMENT_ICONS[align]
            return (
              <Choice key={align} value={align} className={snugTile}>
                <Icon size={20} />
                <span className={css({ srOnly: true })}>{alignments[align]}</span>
              </Choice>
            )
          })}
        </ChoiceGroup>
      )}
      <Slider
        label={t`Curve`}
        reading={typed.arc === 0 ? t`Straight` : `${typed.arc}°`}
        min={-MOST_ARC}
        max={MOST_ARC}
        step={20}
        value={typed.arc}
        onChange={(arc) => type({ arc })}
      />
    </>
  )
}
