import { Trans, useLingui } from '@lingui/react/macro'
import { Share, SquarePlus, Wifi } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Dialog } from '#ui/dialog.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'

export default function InstallHelp({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui()
  const steps = [
    [Share, t`In Safari, tap Share.`],
    [SquarePlus, t`Choose “Add to Home Screen”.`],
    [Wifi, t`Open Bullcup from the Home Screen once while you have a signal.`],
  ] as const
  return (
    <Dialog title={t`Install on iPhone or iPad`} onClose={onClose}>
      <div className={stack({ gap: 6 })}>
        <ol className={stack()}>
          {steps.map(([Icon, step]) => (
            <li key={step} className={css({ display: 'flex', gap: '4' })}>
              <Icon className={css({ color: 'brand' })} />
              {step}
            </li>
          ))}
        </ol>
        <Notice>
          <Trans>
            Safari and the installed app keep separate storage. An order that waits in Safari is sent only from Safari,
            so open it there with a signal within seven days.
          </Trans>
        </Notice>
      </div>
    </Dialog>
  )
}
