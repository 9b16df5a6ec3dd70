import * as v from 'valibot'
import { language, line } from '#domain/fields.ts'
import { LIMITS } from '#domain/limits.ts'
import { contactSchema, quoteSchema, subjectContactSchema } from '#domain/message.ts'
import { orderRequestSchema, withdrawalSchema } from '#domain/order.ts'
import { statesRequestSchema } from '#domain/order-news.ts'
import { signInSchema } from '#domain/settings.ts'
import { addedArtworkSchema, answerSchema } from '#domain/tracking.ts'
import { visitSchema } from '#domain/visit.ts'
import { messageAnswer, orderAnswer, productsAnswer, visitAnswer, withdrawalAnswer } from './answers.ts'
import type { Operations } from './operation.ts'

const SUBMISSION = { isKeyed: true, status: 201 } as const

export const PUBLIC_OPERATIONS: Operations = {
  'GET /api/health': { summary: 'Whether the server is ready, and its data’s epoch' },
  'GET /api/openapi.json': { summary: 'This description' },
  'GET /api/products': { summary: 'The catalog with its current prices', answer: productsAnswer },
  'GET /api/shop': {
    summary: 'The catalog, the public discount codes, the company’s details and the key for rescue files',
  },
  'GET /api/products/{name}/template.pdf': {
    summary: 'A cup’s design template',
    query: v.object({ language }),
    answer: 'application/pdf',
  },
  'POST /api/discount-codes/check': { summary: 'Look up a discount code', body: v.object({ code: line(1) }) },
  'POST /api/orders': {
    ...SUBMISSION,
    summary: 'Place an order',
    body: orderRequestSchema,
    answer: orderAnswer,
  },
  'POST /api/orders/withdrawals': {
    ...SUBMISSION,
    summary: 'Withdraw an order by its key, before or after it arrives',
    body: withdrawalSchema,
    answer: withdrawalAnswer,
  },
  'POST /api/order-states': { summary: 'The states of orders, by their keys', body: statesRequestSchema },
  'POST /api/contact': {
    ...SUBMISSION,
    summary: 'Send a message or ask for a quote',
    body: v.union([contactSchema, subjectContactSchema, quoteSchema]),
    answer: messageAnswer,
  },
  'POST /api/analytics/page-visit': { summary: 'Count a visit', body: visitSchema, answer: visitAnswer },
  'POST /api/analytics/page-visits': {
    summary: 'Count several visits, skipping any that cannot be read',
    body: v.object({ visits: v.pipe(v.array(visitSchema), v.maxLength(LIMITS.visitsPerBatch)) }),
    answer: visitAnswer,
  },
  'POST /api/owner/session': { summary: 'Sign in, and get the session cookie', body: signInSchema },
  'DELETE /api/owner/session': { summary: 'Sign out', status: 204 },
}

export const PRIVATE_LINK_OPERATIONS: Operations = {
  'GET /api/tracking': { summary: 'The order as its buyer sees it' },
  'GET /api/tracking/documents/{sha256}': { summary: 'A document of the order', answer: '*/*' },
  'POST /api/tracking/answers': { summary: 'Approve a mock-up or ask for changes', isKeyed: true, body: answerSchema },
  'POST /api/tracking/artwork': { summary: 'Name a file to upload', isKeyed: true, body: addedArtworkSchema },
  'POST /api/tracking/withdrawal': { summary: 'Withdraw the order', isKeyed: true, answer: withdrawalAnswer },
  'PUT /api/artwork/{sha256}': {
    summary: 'Upload up to 1 MB of a file that the order names',
    query: v.object({ offset: v.optional(v.number(), 0) }),
    body: 'application/octet-stream',
  },
}
