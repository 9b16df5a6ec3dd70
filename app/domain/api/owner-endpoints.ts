import * as v from 'valibot'
import { paymentPageSchema, paymentQuerySchema, salesSchema } from '../billing/sales.ts'
import { artworkUsageSchema } from '../design/uploads.ts'
import { boardSchema } from '../order/board.ts'
import { mailQuerySchema, overviewSchema, rescueFileSchema, rescueReportSchema } from '../order/inbox.ts'
import { personSchema } from '../order/owner-steps.ts'
import { moment, text } from '../plain.ts'
import { priceListSchema } from '../pricing/price-list.ts'
import {
  settingsAnswerSchema,
  settingsSchema,
  signInSchema,
  termsChangeSchema,
  termsOfSaleSchema,
} from '../site/settings.ts'
import { statisticsSchema, visitPageSchema } from '../visits/statistics.ts'
import { visitQuerySchema } from '../visits/visit.ts'
import { type Endpoints, OWNER } from './endpoint.ts'

const heldIds = { orders: v.array(text), messages: v.array(text) }

/** The panel, apart from single orders and messages. */
export const OWNER_ENDPOINTS = {
  'POST /api/owner/session': {
    access: 'public',
    summary: 'Sign in, and get the session cookie',
    description: [
      'The session ends after eight hours, with a new password, or when the server restarts. `typingKey` encrypts',
      'the panel’s unsaved typing. A second cookie, which opens nothing, gives that browser rate limits of its own',
      'until the password changes.',
    ],
    body: signInSchema,
    answer: v.object({
      expiresAt: moment,
      /** For the panel to encrypt unsaved typing on the device. It lasts as long as the password. */
      typingKey: text,
    }),
  },
  'DELETE /api/owner/session': { access: 'public', summary: 'Sign out' },

  'GET /api/analytics/stats': {
    ...OWNER,
    summary: 'Statistics, with the newest visits',
    query: visitQuerySchema,
    answer: statisticsSchema,
  },
  'GET /api/analytics/visits': {
    ...OWNER,
    summary: 'A page of visits',
    query: visitQuerySchema,
    answer: visitPageSchema,
  },

  'GET /api/owner/sales': {
    ...OWNER,
    summary:
      'Quoted and outstanding by the month of the order, collected by that of the payment, and the best-selling cups',
    query: v.pick(visitQuerySchema, ['from', 'to']),
    answer: salesSchema,
  },
  'GET /api/owner/payments': {
    ...OWNER,
    summary: 'Payments and refunds by the day on which they were paid, oldest first',
    query: paymentQuerySchema,
    answer: paymentPageSchema,
  },
  'GET /api/owner/board': {
    ...OWNER,
    summary: 'The open orders by stage, the unpaid ones, those to refund, and this week’s printing',
    answer: boardSchema,
  },

  'GET /api/owner/overview': {
    ...OWNER,
    summary: 'Unread and overdue counts, and e-mails that have not gone out',
    answer: overviewSchema,
  },
  'POST /api/owner/mail/retry': {
    ...OWNER,
    summary: 'Try failed e-mails again now, and release held ones',
    description: ['`only=held` takes just those that a daily limit holds, and `only=failed` the others.'],
    query: mailQuerySchema,
    answer: overviewSchema,
  },
  'POST /api/owner/mail/dismiss': {
    ...OWNER,
    summary: 'Give up failed and held e-mails',
    description: ['`only` works as it does for a retry.'],
    query: mailQuerySchema,
    answer: overviewSchema,
  },
  'POST /api/owner/rescue': {
    ...OWNER,
    summary: 'Import a device’s rescue file, sent as it is',
    description: [
      'Format 1 has `orders`, a list of `{ key, body, outlines }`, where `outlines` lists those files’ texts.',
      'Format 2 has that list as `sealed`: JSON in an armored age file, encrypted to the shop’s `rescueKey`. A file',
      'may have 5 MB and 10,000 orders.',
    ],
    body: 'application/json',
    fields: rescueFileSchema,
    answer: rescueReportSchema,
  },
  'GET /api/owner/artwork-usage': {
    ...OWNER,
    summary: 'The disk space that artwork takes',
    answer: artworkUsageSchema,
  },

  'GET /api/owner/settings': {
    ...OWNER,
    summary: 'The company’s details and the first-run checklist',
    answer: settingsAnswerSchema,
  },
  'PUT /api/owner/settings': {
    ...OWNER,
    summary: 'Save the company’s details',
    body: settingsSchema,
    answer: settingsAnswerSchema,
  },
  'PATCH /api/owner/terms': {
    ...OWNER,
    summary: 'Save the terms of sale in some languages. An empty text removes them in its language',
    body: termsChangeSchema,
    answer: termsOfSaleSchema,
  },
  'GET /api/owner/price-list': {
    ...OWNER,
    summary: 'Prices, codes, shipping, VAT and bank details',
    answer: priceListSchema,
  },
  'PUT /api/owner/price-list': {
    ...OWNER,
    summary: 'Save the price list',
    description: [
      'A shipping rate’s `zone` is a zone or a country’s ISO code, and `furtherBoxCents` prices each box past',
      '`upToBoxes`. It takes 500 rates.',
    ],
    body: priceListSchema,
    answer: priceListSchema,
  },

  'POST /api/owner/personal-data/search': {
    ...OWNER,
    summary: 'What is held under an address',
    description: ['For an order with no address, give its number as `email`.'],
    body: personSchema,
    answer: v.object({ email: text, ...heldIds }),
  },
  'POST /api/owner/personal-data/export': {
    ...OWNER,
    summary: 'Export what is held under an address, as a file',
    description: [
      'It has the orders, the messages, the owner’s notes on them, and every document and artwork file in base64.',
    ],
    body: personSchema,
    answer: 'application/json',
  },
  'POST /api/owner/personal-data/erase': {
    ...OWNER,
    summary: 'Erase what is held under an address',
    description: [
      'An erased record keeps its key and a hash of its content, so a device’s replay stores nothing. A file that',
      'is still on its way is refused.',
    ],
    body: personSchema,
    answer: v.object(heldIds),
  },
} as const satisfies Endpoints
