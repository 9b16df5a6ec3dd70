import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Content } from '#domain/design/design.ts'
import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { faultMessage } from '../fault-message.ts'
import { KINDS } from '../kinds.ts'
import { hint } from '../styles.ts'
import type { Editor } from '../use-editor.ts'
import { FileChoice } from './file-choice.tsx'
import type { Intake } from './use-files.ts'

const USUAL_DEPOSIT_CENTS = 100

const tool = css({
  display: 'grid',
  flex: 'auto',
  minWidth: '11',
  justifyItems: 'center',
  alignContent: 'start',
  gap: '1',
  padding: '{spacing.2} {spacing.1}',
  background: 'brand.soft',
  color: 'brand',
  borderRadius: 'md',
  fontSize: '0.75rem',
  fontWeight: 680,
  lineHeight: 1.1,
  textAlign: 'center',
  _hover: { boxShadow: 'inset 0 0 0 1.5px {colors.brand}' },
  '&:is(:disabled, :has(:disabled))': { opacity: 0.5 },
})

function Face({ kind }: { kind: Content['kind'] }): ReactNode {
  const { t } = useLingui()
  const { Icon, label } = KINDS[kind]
  return (
    <>
      <Icon size={22} />
      {t(label)}
    </>
  )
}

export function AddBar({ editor, intake }: { editor: Editor; intake: Intake }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const isFull = editor.pieces.length >= DESIGN_LIMITS.elements
  const tools: [(content: Content) => void, Content][] = [
    [editor.begin, { kind: 'text', text: '', font: 'bricolage', align: 'center', arc: 0 }],
    [editor.add, { kind: 'deposit', label: t`Deposit`, amount: money(USUAL_DEPOSIT_CENTS).replace(/\s/g, ' ') }],
    [editor.add, { kind: 'return', label: t`Return me` }],
    [editor.begin, { kind: 'qr', text: '' }],
  ]
  return (
    <div className={stack({ gap: 2 })}>
      <fieldset
        aria-label={t`Add to the design`}
        disabled={isFull}
        className={css({ display: 'flex', flexWrap: 'wrap', gap: '1' })}
      >
        <FileChoice multiple onFiles={intake.take} className={tool}>
          <Face kind="image" />
        </FileChoice>
        {tools.map(([start, content]) => (
          <button key={content.kind} type="button" onClick={() => start(content)} className={tool}>
            <Face kind={content.kind} />
          </button>
        ))}
      </fieldset>
      {isFull && <p className={hint}>{t(faultMessage('full'))}</p>}
      {intake.refusals.map(({ fileName, fault }) => (
        <Notice key={fileName} tone="danger" role="alert" title={t`${fileName} was not added`}>
          {t(faultMessage(fault))}
        </Notice>
      ))}
    </div>
  )
}
