import { useLingui } from '@lingui/react/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { saveFile } from '#device/save-file.ts'
import type { Box } from '#domain/site/panel-paths.ts'
import { css } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { type ArrivingFile, loadOriginal } from './requests.ts'

/** A file travels apart from its order, so it may still be on its way. */
export function Original({ orderId, box, file }: { orderId: string; box?: Box; file: ArrivingFile }): ReactNode {
  const { t } = useLingui()
  const { run, isBusy } = useOwnerAction()
  const { name } = file
  const percent = Math.floor((100 * file.receivedBytes) / file.size)
  if (percent < 100) return <Badge tone="waiting">{t`${name} has not arrived yet (${percent}%)`}</Badge>
  return (
    <Button
      size="sm"
      disabled={isBusy}
      onClick={() => run(async () => saveFile(await loadOriginal(orderId, file.sha256, box), name))}
    >
      <Download size={18} />
      <span className={css({ overflowWrap: 'anywhere' })}>{t`Download ${name}`}</span>
    </Button>
  )
}
