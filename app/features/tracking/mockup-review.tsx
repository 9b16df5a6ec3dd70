import { Trans } from '@lingui/react/macro'
import { Check, PenLine } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { RequestEntry } from '#data/outbox/entry.ts'
import { designedLinesOf } from '#domain/order/design-groups.ts'
import { canTake } from '#domain/order/order-states.ts'
import {
  type Answer,
  type AnswerReceipt,
  answerStands,
  STEP_OF_ANSWER,
  type TrackedOrder,
} from '#domain/order/tracking.ts'
import { DocumentGallery, type LoadDocument } from '#order/progress/documents.tsx'
import { MockupGaps } from '#order/progress/named-lines.tsx'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'
import { AnswerDialog } from './answer-dialog.tsx'
import { AnswerNotice, type KnownAnswer } from './answer-notice.tsx'
import { ANSWERS_PATH } from './tracking-api.ts'

interface Props {
  token: string
  order: TrackedOrder
  requests: RequestEntry[]
  load: LoadDocument
}

/** The last answer while it stands: this device's own, until the order that it shows has caught up with it. */
function lastAnswerOf(order: TrackedOrder, requests: RequestEntry[]): KnownAnswer | undefined {
  const { lastAnswer, state } = order
  const own = requests.findLast(({ path }) => path === ANSWERS_PATH)
  const receipt = own?.receipt as AnswerReceipt | undefined
  const given = own?.body as Answer
  if (own?.state === 'waiting') return { ...given, outcome: 'waiting' }
  if (own?.state === 'refused' && canTake(state, STEP_OF_ANSWER[given.answer])) return { ...given, outcome: 'refused' }
  if (receipt && receipt.at > (lastAnswer?.at ?? '')) return { ...given, outcome: receipt.outcome }
  return lastAnswer && answerStands(order, lastAnswer) ? lastAnswer : undefined
}

export function MockupReview({ token, order, requests, load }: Props): ReactNode {
  // The dialog keeps the version that was on screen, even if a newer one arrives behind it.
  const [asked, setAsked] = useState<Omit<Answer, 'comment'>>()
  const mockup = order.mockups.at(-1)
  if (!mockup) return null
  const { version } = mockup
  const last = lastAnswerOf(order, requests)
  const isCurrent = last?.version === version
  const isWaiting = isCurrent && last.outcome === 'waiting'
  const mayApprove = canTake(order.state, 'approved')
  return (
    <Card title={<Trans>Mock-up, version {version}</Trans>}>
      {mockup.comment && <p className={css({ whiteSpace: 'pre-wrap' })}>{mockup.comment}</p>}
      <DocumentGallery documents={mockup.documents} load={load} />
      {canTake(order.state, 'design_changed') && (
        <MockupGaps mockup={mockup} lines={designedLinesOf(order.lines, order.designs)} />
      )}
      <div role="status" className={css({ _empty: { srOnly: true } })}>
        {last && (isCurrent || (mayApprove && last.outcome !== 'recorded')) && <AnswerNotice {...last} />}
      </div>
      {!isWaiting && canTake(order.state, 'changes_requested') && (
        <div className={row()}>
          {mayApprove && (
            <Button
              look={order.state === 'mockup_sent' ? 'accent' : 'outline'}
              onClick={() => setAsked({ version, answer: 'approve' })}
            >
              <Check size={20} />
              <Trans>Approve</Trans>
            </Button>
          )}
          <Button onClick={() => setAsked({ version, answer: 'request_changes' })}>
            <PenLine size={20} />
            <Trans>Request changes</Trans>
          </Button>
        </div>
      )}
      {asked && <AnswerDialog token={token} {...asked} onClose={() => setAsked(undefined)} />}
    </Card>
  )
}
