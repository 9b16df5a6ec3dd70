import type { ArtworkFile } from './artwork.ts'
import type { ProformaFigures, ProformaLine, ProformaTerms } from './proforma.ts'

/** A file that was sent to the buyer. It is named by its hash, so it cannot change. */
export interface OrderDocument {
  sha256: string
  filename: string
  contentType: string
}

export interface IssuedProforma {
  number: string
  issuedAt: string
  terms: ProformaTerms
  figures: ProformaFigures
  document: OrderDocument
  /** The design templates that went with it, one for each cup model. */
  templates: OrderDocument[]
}

export interface Mockup {
  version: number
  sentAt: string
  comment: string
  documents: OrderDocument[]
}

export interface Payment {
  amountCents: number
  /** YYYY-MM-DD. */
  paidOn: string
}

/** `replaced`: a newer mock-up was sent meanwhile. `too_late`: production has started, or the order is closed. */
export type AnswerOutcome = 'recorded' | 'replaced' | 'too_late'

export interface MockupAnswer {
  at: string
  version: number
  answer: 'approve' | 'request_changes'
  comment: string
  outcome: AnswerOutcome
}

export interface QuotedLine extends ProformaLine {
  /** The cup model, where the line is for one. It decides which design templates are sent. */
  productId?: number | null | undefined
}

/** What an order gathers on its way to shipment. A new order has none of it. */
export interface Paperwork {
  /** Oldest first, as are the mock-ups and the answers. */
  proformas?: IssuedProforma[] | undefined
  mockups?: Mockup[] | undefined
  /** With their Idempotency-Keys, so that a replay gets the first outcome again. */
  answers?: (MockupAnswer & { key: string })[] | undefined
  payment?: Payment | undefined
  /** Files that the buyer added on the order's page. */
  addedArtwork?: ArtworkFile[] | undefined
  /** An order that was made from a quote request has the owner's lines instead of a cart's. */
  quote?: { messageId: string; lines: QuotedLine[] } | undefined
  erasedAt?: string | undefined
}

export function documentsOf({ proformas = [], mockups = [] }: Paperwork): OrderDocument[] {
  return [
    ...proformas.flatMap(({ document, templates }) => [document, ...templates]),
    ...mockups.flatMap(({ documents }) => documents),
  ]
}
