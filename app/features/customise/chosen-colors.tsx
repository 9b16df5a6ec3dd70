import { Trans, useLingui } from '@lingui/react/macro'
import { Lightbulb } from 'lucide-react'
import type { ReactNode } from 'react'
import { tintOf } from '#cup/cup-tints.ts'
import { findInk } from '#domain/catalog/inks.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'
import { Swatch } from '#order/inks/swatch.tsx'
import { css, cx } from '#styled/css'
import { row, stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { Choices } from './choices.ts'
import { isInkTooClose } from './contrast.ts'

const strip = css({ padding: '3', background: 'sunken', borderRadius: 'md', fontSize: 'sm', fontWeight: 600 })

export function ChosenColors({ choices: { cupColor, inkColor = '' } }: { choices: Choices }): ReactNode {
  const { t } = useLingui()
  const ink = findInk(inkColor)
  if (!cupColor) return null
  const color = t(CUP_COLOR_LABELS[cupColor])
  return (
    <div role="status" className={stack({ gap: 2 })}>
      <p className={cx(row({ gap: 4 }), strip)}>
        <span className={row({ gap: 2 })}>
          <Swatch color={tintOf(cupColor).body} />
          <Trans>Cup: {color}</Trans>
        </span>
        {ink && (
          <span className={row({ gap: 2 })}>
            <Swatch color={ink.hex} />
            <Trans>Ink: {inkColor}</Trans>
          </span>
        )}
      </p>
      {ink && isInkTooClose(cupColor, ink.hex) && (
        <Notice tone="waiting" icon={Lightbulb}>
          <Trans>
            This ink is close to the cup’s colour and may be hard to see. A much darker or lighter one stands out
            better.
          </Trans>
        </Notice>
      )}
    </div>
  )
}
