import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { ArtworkFile } from '#domain/design/artwork.ts'
import { unansweredOf } from '#domain/order/conversation.ts'
import type { HistoryEntry } from '#domain/order/order-states.ts'
import { describeChange } from '#domain/words/describe-change.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cva } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { row } from '#ui/layout.ts'
import { DocumentButton, type LoadDocument } from './documents.tsx'

function titleOf({ step, version = 1, by }: HistoryEntry, isUnmailed = false): MessageDescriptor {
  if (isUnmailed && step === 'mockup_sent') return msg`Mock-up version ${version} issued`
  if (isUnmailed && step === 'proforma_sent') {
    return version === 1 ? msg`Pro-forma issued` : msg`Pro-forma revision ${version} issued`
  }
  const titles: Record<HistoryEntry['step'], MessageDescriptor> = {
    received: msg`Order received`,
    proforma_sent: version === 1 ? msg`Pro-forma sent` : msg`Pro-forma revision ${version} sent`,
    message: by === 'buyer' ? msg`Message from the buyer` : msg`Message from Bullcup`,
    no_answer_needed: msg`Read by Bullcup`,
    carrier_link_changed: msg`Tracking link changed`,
    artwork_added: msg`Artwork added`,
    design_changed: msg`Design changed`,
    edited: msg`Order edited`,
    mockup_sent: msg`Mock-up version ${version} sent`,
    changes_requested: msg`Changes to version ${version} requested`,
    approved:
      by === 'buyer' ? msg`Version ${version} approved` : msg`Approval of version ${version} recorded by Bullcup`,
    mockup_waived: msg`Approved without a mock-up`,
    designs_approved: msg`Remaining designs approved without a mock-up`,
    in_production: msg`Production started`,
    shipped: msg`Shipped`,
    withdrawn: msg`Withdrawn by the buyer`,
    cancelled: msg`Cancelled`,
    paid: msg`Payment received`,
    refunded: msg`Refund made`,
    payment_removed: msg`Payment record removed`,
    money_kept: msg`Payment kept by Bullcup`,
    keeping_undone: msg`Payment no longer kept`,
    details_corrected: msg`Contact details corrected`,
    link_revoked: msg`Private link replaced`,
    erased: msg`Personal data erased`,
  }
  return titles[step]
}

const entry = css({
  position: 'relative',
  paddingInlineStart: '5',
  paddingBottom: '4',
  marginInlineStart: '1.5',
  borderInlineStart: '2px solid {colors.line}',
  fontSize: 'sm',
  _last: { borderColor: 'transparent', paddingBottom: '0' },
  _before: {
    content: '""',
    position: 'absolute',
    top: '1',
    left: '-7px',
    width: '3',
    height: '3',
    borderRadius: 'full',
    background: 'edge',
  },
  _first: { _before: { background: 'brand' } },
})

const bubble = cva({
  base: {
    marginTop: '1',
    paddingInline: '3',
    paddingBlock: '2',
    borderRadius: 'md',
    fontSize: 'md',
    whiteSpace: 'pre-wrap',
  },
  variants: { isOwn: { true: { background: 'sunken' }, false: { border: '1.5px solid {colors.brand}' } } },
})

/** `status` tells of one that is still on its way. */
export type ShownEntry = HistoryEntry & { status?: ReactNode }

interface Props {
  history: ShownEntry[]
  /** The order has no e-mail address, so its papers were issued and not sent. */
  isUnmailed?: boolean
  /** Who reads it. */
  side: HistoryEntry['by']
  /** Fetches a message's file. */
  loadFile: LoadDocument
  /** Stands under a message's file. */
  fileAction?(file: ArtworkFile, by: HistoryEntry['by']): ReactNode
}

function Entry({
  event,
  side,
  isUnmailed,
  loadFile,
  fileAction,
}: Omit<Props, 'history'> & { event: ShownEntry }): ReactNode {
  const { t, i18n } = useLingui()
  const { dateTime } = useFormats()
  const { at, step, by, comment, changes = [], files = [], status } = event
  const isSpoken = step === 'message' || step === 'changes_requested'
  return (
    <li className={entry}>
      <p className={css({ fontWeight: 640 })}>
        {t(step === 'message' && by === side ? msg`Your message` : titleOf(event, isUnmailed))}
      </p>
      <p className={row({ gap: 2 })}>
        <time dateTime={at} className={css({ color: 'muted', fontSize: 'xs' })}>
          {dateTime(at)}
        </time>
        {status}
      </p>
      {comment && (
        <p className={isSpoken ? bubble({ isOwn: by === side }) : css({ whiteSpace: 'pre-wrap' })}>{comment}</p>
      )}
      {changes.map((change, position) => (
        <p key={position}>{describeChange(change, i18n)}</p>
      ))}
      {files.map((file) => (
        <div
          key={file.sha256}
          className={css({
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 1fr)',
            justifyItems: 'start',
            gap: '1',
            marginTop: '2',
          })}
        >
          <DocumentButton
            document={{ sha256: file.sha256, filename: file.name, contentType: file.type }}
            load={loadFile}
          />
          {fileAction?.(file, by)}
        </div>
      ))}
    </li>
  )
}

const MOST_UNFOLDED = 6

/** What has happened to an order and what was said on it, newest first. What waits for an answer is never folded. */
export function OrderHistory({ history, ...props }: Props): ReactNode {
  const entries = history.map((event, position) => <Entry key={position} event={event} {...props} />)
  const [waiting] = unansweredOf({ history })
  const folded = Math.min(history.length - MOST_UNFOLDED, waiting ? history.indexOf(waiting) : history.length)
  const firstShown = folded > 2 ? folded : 0
  return (
    <div>
      <ol aria-live="polite">{entries.slice(firstShown).reverse()}</ol>
      {firstShown > 0 && (
        <Disclosure summary={<Trans>Earlier</Trans>}>
          <ol>{entries.slice(0, firstShown).reverse()}</ol>
        </Disclosure>
      )}
    </div>
  )
}
