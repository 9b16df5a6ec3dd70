import * as v from 'valibot'
import { draftQuerySchema, proformaDraftSchema } from '../billing/proforma.ts'
import { receivedFileSchema } from '../design/uploads.ts'
import { language, oneOf } from '../fields.ts'
import { orderMessageSchema } from '../order/conversation.ts'
import { designChangeSchema, orderDesignsSchema } from '../order/design-changes.ts'
import {
  inboxMessageSchema,
  inboxOrderSchema,
  inboxPageSchema,
  inboxQuerySchema,
  marksSchema,
  messageCorrectionSchema,
  orderCorrectionSchema,
  resendSchema,
} from '../order/inbox.ts'
import { orderEditSchema, ownerOrderSchema } from '../order/owner-order.ts'
import { ownerStepSchema, revisedTermsSchema, sendMockupSchema } from '../order/owner-steps.ts'
import { text } from '../plain.ts'
import { type Endpoints, OWNER } from './endpoint.ts'

// Each change answers with the record as it now is.
const ORDER = { ...OWNER, answer: inboxOrderSchema } as const
const MESSAGE = { ...OWNER, answer: inboxMessageSchema } as const
const PDF = { ...OWNER, answer: 'application/pdf' } as const

const filmQuerySchema = v.object({
  language,
  mirrored: v.pipe(
    v.optional(oneOf(['true', 'false', '1', '0']), 'false'),
    v.transform((typed) => typed === 'true' || typed === '1'),
  ),
})

/** The owner's work on orders and messages. */
export const INBOX_ENDPOINTS = {
  'GET /api/owner/orders': {
    ...OWNER,
    summary: 'List and search the orders',
    description: [
      'Newest first. `cursor` is the last page’s `next`, and `from` and `to` are days of placing in Spain.',
      '`sort=eventDate` puts events to come first, the soonest at the top.',
      '',
      'All the words of `q` must be in the number, reference, name, business, e-mail or purchase order, in any case',
      'or accent. It also finds a pro-forma’s number as a bank prints it, and a total, balance or payment. `only`',
      'takes a flag or a group of the board.',
    ],
    query: inboxQuerySchema,
    answer: inboxPageSchema(inboxOrderSchema),
  },
  'POST /api/owner/orders': {
    ...ORDER,
    summary: 'Take down an order from the catalog, or make one of a message',
    description: [
      'It needs a `name`, a `phone` or an `email`, and a row or a charge. A row’s `priceCents` is an agreed price',
      'for the whole row. With `messageId` it needs an `email`, and a second, different order from that message',
      'gets 409 `already_ordered`.',
    ],
    status: 201,
    isKeyed: true,
    body: ownerOrderSchema,
  },
  'PUT /api/owner/orders/{id}/content': {
    ...ORDER,
    summary: 'Change an order’s rows, prices or event',
    description: [
      'Send all the rows and charges. One with a `lineId` continues that row, and keeps its design. Where',
      '`priceCents`, `discounted` or `remark` is left out it stays, and a `priceCents` of null takes the list',
      'price. The original stays in `firstSent`.',
    ],
    isKeyed: true,
    body: orderEditSchema,
  },
  'GET /api/owner/orders/{id}': {
    ...ORDER,
    summary: 'One order',
    description: [
      '`payment` is the sum of `payments`. `balanceCents` is what is left to pay after any credit, and null with no',
      'pro-forma.',
    ],
  },
  'PATCH /api/owner/orders/{id}': {
    ...ORDER,
    summary: 'Mark an order, or write its private note',
    description: [
      'With the order’s `revision`, a note that would replace a newer one gets 409. A changed note raises the',
      '`revision`, but makes no other request stale. `isAnswered` does not answer a buyer’s message: write back, or',
      'take the step `no_answer_needed`.',
    ],
    body: marksSchema,
  },
  'PUT /api/owner/orders/{id}/contact': {
    ...ORDER,
    summary: 'Correct an order’s contact details or its delivery address',
    description: [
      'A field that is left out stays, and a `delivery` of null is the buyer’s own address. What the buyer wrote',
      'stays in `typed`. A changed `email` replaces the `trackingToken`.',
    ],
    isKeyed: true,
    body: orderCorrectionSchema,
  },
  'POST /api/owner/orders/{id}/reminder': {
    ...ORDER,
    summary: 'Remind the buyer of a waiting approval or payment',
    description: ['It answers 409 `nothing_to_remind`, or `already_reminded` for a second one that day.'],
  },
  'POST /api/owner/orders/{id}/receipt': { ...ORDER, summary: 'Send an order’s receipt again', isKeyed: true },
  'POST /api/owner/orders/{id}/resend': {
    ...ORDER,
    summary: 'Send again e-mails that bounced or went to an earlier address',
    description: ['`positions` are places in the order’s `mails`, from 0. Only those that still matter are sent.'],
    body: resendSchema,
  },
  'POST /api/owner/orders/{id}/steps': {
    ...ORDER,
    summary: 'Move an order on, or record a payment or a refund',
    description: [
      'A step that the state does not allow gets 409 `wrong_state`. `in_production` may also get 409 `not_answered`',
      'or `not_approved`, `shipped` may get `not_billed` or `not_approved`, and `approved` may get',
      '`mockup_outdated`.',
      '',
      '`payment_added` and `refunded` each add one record, up to 50, which the history calls `paid` and `refunded`.',
      'The amount is above zero, and the day is neither in the future nor over a year before the order. No more can',
      'be refunded than was paid, so `payment_removed` may get 422 `refund_remains`.',
      '',
      '`money_kept` sets a cancelled order’s `keptCents` to all that is paid, which is then not to refund.',
      '`keeping_undone` takes that back. Each gets 409 `wrong_state` where it would change nothing.',
    ],
    isKeyed: true,
    body: ownerStepSchema,
  },
  'POST /api/owner/orders/{id}/messages': {
    ...ORDER,
    summary: 'Write to the buyer on the order, which answers their messages. Its files are stored with the order first',
    description: [
      'It has the same limits as the buyer’s. With `revision`, it gets 409 `stale` if the buyer has written again',
      'since.',
    ],
    isKeyed: true,
    body: orderMessageSchema,
  },
  'GET /api/owner/orders/{id}/artwork': {
    ...OWNER,
    summary: 'How much of each artwork file has arrived',
    answer: v.object({ files: v.array(receivedFileSchema) }),
  },
  'GET /api/owner/orders/{id}/artwork/{sha256}': { ...OWNER, summary: 'An original, or outlines', answer: '*/*' },
  'PUT /api/owner/orders/{id}/artwork/{sha256}': {
    ...OWNER,
    summary: 'Store a whole original or outlines file, for a design to name',
    body: 'application/octet-stream',
    answer: v.pick(receivedFileSchema, ['sha256', 'size', 'type']),
  },
  'GET /api/owner/orders/{id}/designs': {
    ...OWNER,
    summary: 'The rows of cups, with their designs, approvals and films',
    answer: orderDesignsSchema,
  },
  'PUT /api/owner/orders/{id}/designs': {
    ...ORDER,
    summary: 'Set, replace or remove the design of some lines',
    description: [
      'Store its new files first. A `design` of null takes the design off. A changed design is added to `designs`',
      'under the next id, so that an approval stays with the one that it was given to. An order holds 300.',
    ],
    body: designChangeSchema,
  },
  'GET /api/owner/orders/{id}/film.pdf': {
    ...PDF,
    summary: 'The films: a page for each design, model and ink',
    description: [
      'With no page to draw, it answers 409 `no_design`, `not_traced`, `outlines_not_arrived` or `erased`.',
    ],
    query: filmQuerySchema,
  },
  'GET /api/owner/orders/{id}/proforma-draft': {
    ...OWNER,
    summary: 'What a pro-forma would say',
    description: [
      '`missing` lists what is unset, and `vatRate` is null where the owner must choose. `unprintable` lists the',
      'texts in which the PDF may put `[?]`, and `afresh` what a change of the order has touched since the last pro-forma.',
    ],
    query: draftQuerySchema,
    answer: proformaDraftSchema,
  },
  'POST /api/owner/orders/{id}/proforma-preview': { ...PDF, summary: 'Preview a pro-forma', body: revisedTermsSchema },
  'POST /api/owner/orders/{id}/proformas': {
    ...ORDER,
    summary: 'Issue and send a pro-forma',
    description: [
      'Send the draft’s terms with the order’s `revision`. The goods come as the editor’s `rows` and `charges`, or',
      'as the draft’s `lines`; with neither, they stay. Whatever is changed, added or dropped changes the order in',
      'the same write, also after shipping. A line without a `lineId` is a new charge.',
      '',
      'Lines with `isService` are taxed by `serviceVat`, which the rules decide if it is left out.',
    ],
    isKeyed: true,
    body: revisedTermsSchema,
  },
  'POST /api/owner/orders/{id}/mockups': {
    ...ORDER,
    summary: 'Send a mock-up, alone or with a pro-forma',
    description: [
      'It takes up to 100 PNG, JPEG, WebP or PDF `files`, of 25 MB in all. A picture may have 25 million pixels,',
      'and 10,000 on a side.',
      '',
      '`lineIds`, with commas between, are the rows that it shows: all, by default. The mock-up records their',
      'prints as `covers`, and the others as `leftOutLineIds`. `proforma` is the body of a pro-forma as JSON, which',
      'is issued in the same write and goes in the same e-mail.',
    ],
    isKeyed: true,
    body: 'multipart/form-data',
    fields: sendMockupSchema,
  },
  'GET /api/owner/orders/{id}/documents/{sha256}': { ...OWNER, summary: 'A document that was sent', answer: '*/*' },
  'GET /api/owner/orders/{id}/production-sheet.pdf': {
    ...PDF,
    summary: 'The printer’s sheet, without money or contact details',
    query: v.object({ language }),
  },
  'GET /api/owner/orders/{id}/delivery-note.pdf': {
    ...PDF,
    summary: 'The delivery note, without prices. By default in the buyer’s language',
    description: [
      'It answers 409 `no_boxes`, or `unprintable_address` while the fonts lack a letter of the recipient.',
    ],
    query: v.object({ language: v.optional(language) }),
  },
  'GET /api/owner/orders/{id}/labels.pdf': {
    ...PDF,
    summary: 'A label for each box, on 100 × 150 mm or four to an A4 sheet. By default in the buyer’s language',
    description: ['It answers 409 as the delivery note does, or `too_many_boxes` past 10,000.'],
    query: v.object({ language: v.optional(language), paper: v.optional(oneOf(['100x150', 'a4']), '100x150') }),
  },
  'GET /api/owner/printing.zip': {
    ...OWNER,
    summary: 'The production sheets and films of this week’s printing',
    query: filmQuerySchema,
    answer: 'application/zip',
  },

  'GET /api/owner/messages': {
    ...OWNER,
    summary: 'List and search the messages',
    description: ['It takes the orders’ query. `only=quotes` lists the quote requests that are unanswered.'],
    query: inboxQuerySchema,
    answer: inboxPageSchema(inboxMessageSchema),
  },
  'GET /api/owner/messages/{id}': { ...MESSAGE, summary: 'One message' },
  'PATCH /api/owner/messages/{id}': {
    ...MESSAGE,
    summary: 'Mark a message, or write its private note',
    body: marksSchema,
  },
  'PUT /api/owner/messages/{id}/contact': {
    ...MESSAGE,
    summary: 'Correct a message’s e-mail address',
    body: messageCorrectionSchema,
  },
  'POST /api/owner/messages/{id}/receipt': { ...MESSAGE, summary: 'Send a message’s receipt again', isKeyed: true },
  'GET /api/owner/messages/{id}/artwork': {
    ...OWNER,
    summary: 'How much of each file of a quote request has arrived',
    answer: v.object({ files: v.array(receivedFileSchema) }),
  },
  'GET /api/owner/messages/{id}/artwork/{sha256}': {
    ...OWNER,
    summary: 'An original, or outlines, of a quote request',
    answer: '*/*',
  },
  'GET /api/owner/messages/{id}/order': {
    ...OWNER,
    summary: 'The order that was made from a quote request, if any',
    answer: v.object({ id: v.nullable(text) }),
  },
} as const satisfies Endpoints
