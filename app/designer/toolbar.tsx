import { useLingui } from '@lingui/react/macro'
import { Redo2, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { SIDE_LABELS, VIEWS } from './sides.ts'
import type { Editor } from './use-editor.ts'

const bar = css({
  gridArea: 'tools',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '1',
  padding: { base: '{spacing.1.5} {spacing.2} 0', sm: '{spacing.3} {spacing.3} 0' },
})

const tabs = css({ display: 'flex', minWidth: '0', background: 'surface', borderRadius: 'xl' })

const tab = css({
  minHeight: '11',
  paddingInline: { base: '2.5', md: '3.5' },
  borderRadius: 'xl',
  fontSize: 'sm',
  fontWeight: 680,
  lineHeight: 1,
  '&[aria-pressed=true]': { background: 'brand', color: 'brand.contrast' },
})

/** A text field keeps these keys for its own typing. */
function useUndoKeys({ undo, redo }: Editor): void {
  const pressKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key?.toLowerCase()
    const isTyping = (event.target as Element).matches('textarea, input:is(:not([type]), [type=text])')
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    const step = key === 'y' || event.shiftKey ? redo : undo
    step?.()
  })
  useEffect(() => {
    document.addEventListener('keydown', pressKey)
    return () => document.removeEventListener('keydown', pressKey)
  }, [])
}

export function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const { t } = useLingui()
  useUndoKeys(editor)
  const steps = [
    { label: t({ message: 'Undo', context: 'editing' }), Icon: Undo2, step: editor.undo },
    { label: t({ message: 'Redo', context: 'editing' }), Icon: Redo2, step: editor.redo },
  ]
  return (
    <div className={bar}>
      <fieldset aria-label={t`Side of the cup`} className={tabs}>
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            aria-pressed={editor.view === view}
            onClick={() => editor.show(view)}
            className={tab}
          >
            {t(SIDE_LABELS[view])}
          </button>
        ))}
      </fieldset>
      <div data-counts-taps className={css({ display: 'flex' })}>
        {steps.map(({ label, Icon, step }) => (
          // Disabled outright, it would drop the keyboard's focus after the last step.
          <Button
            key={label}
            look="ghost"
            size="icon"
            aria-label={label}
            title={label}
            aria-disabled={!step}
            onClick={step}
          >
            <Icon size={22} />
          </Button>
        ))}
      </div>
    </div>
  )
}
