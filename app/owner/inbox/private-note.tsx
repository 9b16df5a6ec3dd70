import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { LIMITS } from '#domain/limits.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { card } from '#ui/card.tsx'
import { TextAreaField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import type { Item } from './boxes.ts'
import { saveNote } from './requests.ts'

/** Saved by its button, and also on leaving the field or the item, so that no note is lost. */
export function PrivateNote({ item }: { item: Item }): ReactNode {
  const { t } = useLingui()
  const { run } = useOwnerAction()
  const [typed, setTyped] = useState<string>()
  const sent = useRef<string>(undefined)

  async function save(): Promise<void> {
    if (typed === undefined || typed === sent.current) return
    sent.current = typed
    if (!(await run(() => saveNote(item, typed), t`Note saved`))) sent.current = undefined
  }
  const onLeave = useEffectEvent(save)
  useEffect(() => () => void onLeave(), [])

  return (
    <div className={cx(card, stack({ gap: 3 }))}>
      <TextAreaField
        label={t`Private note`}
        hint={t`The buyer never sees it.`}
        rows={3}
        maxLength={LIMITS.messageCharacters}
        value={typed ?? item.ownerNote}
        onChange={setTyped}
        onBlur={save}
      />
      <Button size="sm" className={css({ justifySelf: 'start' })} onClick={save}>
        <Trans>Save note</Trans>
      </Button>
    </div>
  )
}
