import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { RequestEntry, Upload } from '#data/outbox/entry.ts'
import type { ReceivedFile } from '#domain/design/uploads.ts'
import { css } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { row, stack } from '#ui/layout.ts'

function UploadBadge({ file, state, sentBytes }: Upload): ReactNode {
  const percent = Math.floor((100 * sentBytes) / file.size)
  if (state === 'sent')
    return (
      <Badge tone="success">
        <Trans>File received</Trans>
      </Badge>
    )
  if (state === 'refused')
    return (
      <Badge tone="danger">
        <Trans>Not accepted. Please contact us.</Trans>
      </Badge>
    )
  return (
    <Badge tone="waiting">{sentBytes > 0 ? <Trans>{percent}% sent</Trans> : <Trans>Waiting to be sent</Trans>}</Badge>
  )
}

/** The files that the order names and those that this device is still sending, each once. */
export function AddedFiles({ named, requests }: { named: ReceivedFile[]; requests: RequestEntry[] }): ReactNode {
  const uploads = [
    ...named.map(
      (file): Upload => ({
        file,
        sentBytes: file.receivedBytes,
        state: file.receivedBytes < file.size ? 'waiting' : 'sent',
      }),
    ),
    ...requests.flatMap(({ uploads, state }) =>
      uploads.map((upload) => (state === 'refused' ? { ...upload, state } : upload)),
    ),
  ]
  if (uploads.length === 0) return null
  return (
    <ul aria-live="polite" className={stack({ gap: 2 })}>
      {[...new Map(uploads.map((upload) => [upload.file.sha256, upload]))].map(([sha256, upload]) => (
        <li key={sha256} className={row({ spread: true })}>
          <span className={css({ minWidth: '0', fontWeight: 600 })}>{upload.file.name}</span>
          <UploadBadge {...upload} />
        </li>
      ))}
    </ul>
  )
}
