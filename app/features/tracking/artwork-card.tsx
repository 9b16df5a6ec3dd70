import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { saveArtworkFile } from '#data/artwork-files.ts'
import type { RequestEntry } from '#data/outbox/entry.ts'
import { enqueue } from '#data/outbox/requests.ts'
import { ARTWORK_ACCEPT, artworkTypeOf, SNIFFED_BYTES } from '#domain/design/artwork-type.ts'
import { LIMITS } from '#domain/limits.ts'
import { canTake } from '#domain/order/order-states.ts'
import { MOST_ADDED_ARTWORK, type TrackedOrder } from '#domain/order/tracking.ts'
import { aside, Card } from '#ui/card.tsx'
import { FileButton } from '#ui/file-button.tsx'
import { Notice } from '#ui/notice.tsx'
import { AddedFiles } from './added-files.tsx'
import { ARTWORK_PATH } from './tracking-api.ts'

const megabytes = LIMITS.artworkBytes / 1024 / 1024

interface Props {
  token: string
  order: TrackedOrder
  requests: RequestEntry[]
}

export function ArtworkCard({ token, order, requests }: Props): ReactNode {
  const { t } = useLingui()
  const [fault, setFault] = useState<string>()
  const isPrinted = order.quotedLines.length > 0 || order.lines.some(({ kind }) => kind === 'cup')
  const isOpen = isPrinted && canTake(order.state, 'artwork_added') && order.addedArtwork.length < MOST_ADDED_ARTWORK
  const own = requests.filter(({ path }) => path === ARTWORK_PATH)
  if (!isOpen && order.addedArtwork.length + own.length === 0) return null

  /** Resolves with what is wrong, if anything. */
  async function add(chosen: File): Promise<string | undefined> {
    const { name } = chosen
    if (chosen.size > LIMITS.artworkBytes) return t`${name} is larger than ${megabytes} MB.`
    const type = artworkTypeOf(new Uint8Array(await chosen.slice(0, SNIFFED_BYTES).arrayBuffer()))
    if (!type) return t`${name} is empty, or is not one of the kinds of file named above.`
    const file = await saveArtworkFile(chosen, name, type)
    await enqueue({ path: ARTWORK_PATH, body: { file }, token, files: [file] })
    return undefined
  }
  const notSaved = t`This device could neither save nor send it. Try again when you have a connection.`

  return (
    <Card title={<Trans>Your artwork</Trans>}>
      <AddedFiles named={order.addedArtwork} requests={own} />
      {isOpen && (
        <>
          <p className={aside}>
            <Trans>
              Have a logo or a design that we should use? Send it as PNG, JPEG, WebP, SVG, PDF, AI or EPS, up to{' '}
              {megabytes} MB.
            </Trans>
          </p>
          <FileButton
            accept={ARTWORK_ACCEPT}
            onChoose={([file]) => file && add(file).then(setFault, () => setFault(notSaved))}
          >
            <Trans>Upload artwork</Trans>
          </FileButton>
        </>
      )}
      {fault && (
        <Notice tone="danger" role="alert">
          {fault}
        </Notice>
      )}
    </Card>
  )
}
