import { Trans, useLingui } from '@lingui/react/macro'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { RequestError } from '#data/api/exchange.ts'
import type { RescueReport } from '#domain/order/inbox.ts'
import { Badge } from '#ui/badge.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { FileButton } from '#ui/file-button.tsx'
import { row, stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { failureMessage } from '../parts/failure-message.ts'
import { importRescueFile } from './requests.ts'
import { causesOf } from './rescue-faults.ts'

function Outcome({ order, position }: { order: RescueReport['orders'][number]; position: number }): ReactNode {
  const { t, i18n } = useLingui()
  if (order.outcome !== 'refused') {
    return (
      <li className={row({ spread: true })}>
        {order.id}
        {order.outcome === 'imported' ? (
          <Badge tone="success">{t`Imported`}</Badge>
        ) : (
          <Badge>{t`Had already arrived`}</Badge>
        )}
      </li>
    )
  }
  return (
    <li>
      <Notice tone="danger" title={t`Order ${position} of the file was refused`}>
        {causesOf(order, i18n).map((cause) => (
          <p key={cause}>{cause}</p>
        ))}
      </Notice>
    </li>
  )
}

/** Takes in the orders of a tablet that never got a signal. */
export function RescueImport(): ReactNode {
  const { t } = useLingui()
  const { mutate, data: report, error, reset } = useMutation({ mutationFn: importRescueFile })
  const notOurs = t`This is not a rescue file, or it is damaged. Save it again from “My orders” on the tablet.`
  const faults: Record<string, string> = {
    malformed_json: notOurs,
    not_a_rescue_file: notOurs,
    cannot_unseal: t`This rescue file is damaged, or was saved for another shop.`,
    too_large: t`This file is too large to be a rescue file.`,
    newer_format: t`This file comes from a newer version of the shop. Update the server first.`,
  }

  const fault = error && ((error instanceof RequestError && faults[error.code]) || t(failureMessage(error)))

  return (
    <>
      <FileButton accept="application/json,text/plain,.json,.txt" onChoose={([file]) => file && mutate(file)}>
        <Trans>Import a rescue file</Trans>
      </FileButton>
      {(report || fault) && (
        <Dialog title={t`Import a rescue file`} onClose={reset}>
          {!report ? (
            <Notice tone="danger">{fault}</Notice>
          ) : (
            <ul className={stack({ gap: 2 })}>
              {report.orders.length === 0 && <li>{t`The file holds no orders.`}</li>}
              {report.orders.map((order, index) => (
                <Outcome key={index} order={order} position={index + 1} />
              ))}
            </ul>
          )}
        </Dialog>
      )}
    </>
  )
}
