import { balanceCentsOf, owedCentsOf, receivedSoFar } from '#domain/billing/payments.ts'
import { isProformaOutdated } from '#domain/billing/revision.ts'
import type { ReceivedFile } from '#domain/design/uploads.ts'
import { addedFilesOf } from '#domain/order/conversation.ts'
import { addressLine } from '#domain/order/delivery.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import {
  type Answer,
  type AnswerReceipt,
  outcomeOf,
  possibleAnswersOf,
  type Repeat,
  STEP_OF_ANSWER,
  type TrackedOrder,
} from '#domain/order/tracking.ts'
import { mockupToApprove, turnOf } from '#domain/order/turn.ts'
import { findValidCode } from '#domain/pricing/discounts.ts'
import { ApiError } from '../../errors.ts'
import { uncountedAnswerLetter } from '../mail/buyer-letters.ts'
import { type Shop, shopOf } from '../mail/owner-letter.ts'
import { answerNotice } from '../mail/owner-letters.ts'
import type { Basics } from '../services.ts'
import { advance, owing, stepped, telling } from './advance.ts'
import { assertRoomFor, wordsOf } from './conversation.ts'
import { assertReplay, fingerprintOf } from './idempotency.ts'

/** What a buyer's answers may add to one order, whose file is shared with other orders. */
const MOST = { answers: 100, answersToVersion: 10, commentCharacters: 20_000 }

type Content = Pick<Answer, 'version' | 'answer' | 'comment'>
const contentOf = ({ version, answer, comment }: Content): Content => ({ version, answer, comment })

function transferOf(order: StoredOrder, { priceList, company }: Basics['stores']): TrackedOrder['transfer'] {
  const { iban, bic } = priceList.data.bank
  const [cents, reference] = [owedCentsOf(order), order.proformas?.at(-1)?.number]
  const isDue = reference && iban && cents > 0 && !isProformaOutdated(order)
  return isDue ? { name: company.data.legalName, iban, bic, reference, cents } : null
}

/** Each field is named, so that nothing added to a stored order later can reach the buyer by accident. */
export function trackedOrderOf(order: StoredOrder, files: ReceivedFile[], { stores }: Basics): TrackedOrder {
  const { id, state, history, businessName, eventDate, subtotalCents, discountCents, totalCents } = order
  const last = order.answers?.at(-1)
  return {
    id,
    state,
    history,
    nextStep: turnOf(order)?.nextStep ?? null,
    businessName,
    eventDate,
    washing: order.washing,
    lines: order.items,
    designs: order.designs ?? [],
    quotedLines: order.charges,
    totals: { subtotalCents, discountCents, totalCents },
    proformas: (order.proformas ?? []).map(({ number, issuedAt, terms, figures, document }) => ({
      number,
      issuedAt,
      validUntil: terms.validUntil,
      totalCents: figures.totalCents,
      document,
    })),
    templates: order.templates ?? order.proformas?.at(-1)?.templates ?? [],
    isProformaOutdated: isProformaOutdated(order),
    keptCents: order.keptCents,
    mockups: order.mockups ?? [],
    possibleAnswers: possibleAnswersOf(order),
    lastAnswer: last ? { ...contentOf(last), at: last.at, outcome: last.outcome } : null,
    payment: receivedSoFar(order) ?? null,
    payments: order.payments ?? [],
    balanceCents: balanceCentsOf(order),
    transfer: transferOf(order, stores),
    shipTo: addressLine(order.delivery ?? order),
    carrierUrl: order.carrierUrl ?? null,
    addedArtwork: files.filter((file) => addedFilesOf(order).some(({ sha256 }) => sha256 === file.sha256)),
  }
}

/** What ordering it again needs beside its lines. It is asked for apart, so that no device keeps it with the page. */
export function repeatOf(order: StoredOrder, { stores }: Basics): Repeat {
  const { name, email, businessName, vatNumber, address, phone, country, city, postcode } = order
  const { delivery, discountCode: code } = order
  const buyer = { name, email, businessName, vatNumber, address, phone, country, city, postcode }
  const today = findValidCode(stores.priceList.data.codes, code, new Date())
  return {
    details: { ...buyer, delivery },
    code: code && order.discountPercent > 0 ? { code, percentToday: today?.percent ?? null } : null,
  }
}

/** 422 and not 409, which a device would retry for ever. */
function assertTakesAnswer({ mockups = [], answers = [] }: StoredOrder, { version, comment }: Answer): void {
  if (!mockups.some((mockup) => mockup.version === version)) {
    throw new ApiError(422, 'no_such_version', `This order has no mock-up of version ${version}.`)
  }
  const tooMany = (what: string): ApiError => new ApiError(422, 'too_many', `An order takes at most ${what}.`)
  if (answers.length >= MOST.answers) throw tooMany(`${MOST.answers} answers`)
  if (answers.filter((answer) => answer.version === version).length >= MOST.answersToVersion) {
    throw tooMany(`${MOST.answersToVersion} answers to one version`)
  }
  const characters = answers.reduce((sum, answer) => sum + answer.comment.length, comment.length)
  if (comment && characters > MOST.commentCharacters) throw tooMany(`${MOST.commentCharacters} characters of comments`)
}

function answered(order: StoredOrder, key: string, request: Answer, shop: Shop): StoredOrder {
  const { answers = [] } = order
  if (answers.some((known) => known.key === key)) return order
  assertTakesAnswer(order, request)
  const answer = { key, at: new Date().toISOString(), ...contentOf(request), outcome: outcomeOf(order, request) }
  const noted = { ...order, answers: [...answers, answer] }
  const step = STEP_OF_ANSWER[request.answer]
  const isRecorded = answer.outcome === 'recorded'
  // A second approval of the same version is no news.
  if (isRecorded && step === 'approved' && !mockupToApprove(order)) return noted
  const words = wordsOf(request.comment, request.files)
  if (words.files) assertRoomFor(order, 'buyer', words)
  // A request for changes that comes too late is still something that the owner must answer.
  const isLateRequest = !isRecorded && step === 'changes_requested'
  const late = isLateRequest ? stepped(noted, { step: 'message', by: 'buyer', ...words }) : noted
  const told = isRecorded
    ? advance(noted, { step, by: 'buyer', version: request.version, ...words }, shop.origin)
    : telling(late, uncountedAnswerLetter(order, answer, shop.origin))
  return owing({ ...told, isRead: false }, answerNotice(order, { ...answer, files: words.files }, shop))
}

/** A replay changes nothing and gets the first outcome again. */
export async function answerMockup(basics: Basics, id: string, key: string, request: Answer): Promise<AnswerReceipt> {
  const order = await basics.stores.orders.revise(id, (now) => answered(now, key, request, shopOf(basics)))
  const first = order.answers?.find((known) => known.key === key) as Content & AnswerReceipt
  assertReplay({ fingerprint: fingerprintOf(contentOf(first)) }, fingerprintOf(contentOf(request)))
  return { key, outcome: first.outcome, at: first.at }
}
