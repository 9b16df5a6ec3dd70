import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { MarkContent } from '#domain/design/design.ts'
import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { TextField } from '#ui/field.tsx'
import type { Editor } from '../use-editor.ts'
import { useTyped } from './use-typed.ts'

export function MarkEditor({ editor, content }: { editor: Editor; content: MarkContent }): ReactNode {
  const { t } = useLingui()
  const { typed, errors, type } = useTyped(editor, content)
  const limit = typed.kind === 'qr' ? DESIGN_LIMITS.qrBytes : DESIGN_LIMITS.labelCharacters
  const tooLong = t`Please use at most ${limit} characters`
  if (typed.kind === 'qr') {
    return (
      <TextField
        label={t`Link or text of the code`}
        hint={t`A short link makes a coarser code, which scans better on a curved cup.`}
        value={typed.text}
        onChange={(text) => type({ text })}
        error={errors.text && tooLong}
        inputMode="url"
        autoCapitalize="none"
        autoCorrect="off"
        autoComplete="off"
        autoFocus={editor.selected === undefined}
      />
    )
  }
  return (
    <>
      {typed.kind === 'deposit' && (
        <TextField
          label={t`Amount`}
          value={typed.amount}
          onChange={(amount) => type({ amount })}
          error={errors.amount && tooLong}
          autoComplete="off"
        />
      )}
      <TextField
        label={t`Wording`}
        value={typed.label}
        onChange={(label) => type({ label })}
        error={errors.label && tooLong}
        autoComplete="off"
      />
    </>
  )
}
