import * as v from 'valibot'
import { language } from '#domain/fields.ts'
import {
  inboxQuerySchema,
  mailQuerySchema,
  marksSchema,
  messageCorrectionSchema,
  orderCorrectionSchema,
} from '#domain/inbox.ts'
import { ownerStepSchema, personSchema, quotedOrderSchema } from '#domain/owner-steps.ts'
import { priceListSchema } from '#domain/price-list.ts'
import { proformaTermsSchema } from '#domain/proforma.ts'
import { settingsSchema } from '#domain/settings.ts'
import { visitQuerySchema } from '#domain/visit.ts'
import { rescueFileSchema } from '../services/rescue.ts'
import { draftQuerySchema } from '../services/workflow/proforma-draft.ts'
import { pageAnswer } from './answers.ts'
import type { Operations } from './operation.ts'

const PDF = 'application/pdf'
const proformaBody = v.intersect([proformaTermsSchema, v.object({ revision: v.number() })])

function inboxOperations(box: string, correction: v.GenericSchema): Operations {
  const path = `/api/owner/${box}`
  return {
    [`GET ${path}`]: { summary: `List and search the ${box}`, query: inboxQuerySchema, answer: pageAnswer },
    [`GET ${path}/{id}`]: { summary: `One of the ${box}` },
    [`PATCH ${path}/{id}`]: { summary: 'Mark it read or answered, or write a private note', body: marksSchema },
    [`PUT ${path}/{id}/contact`]: { summary: 'Correct its contact details', body: correction },
    [`POST ${path}/{id}/receipt`]: { summary: 'Send its receipt again' },
  }
}

export const OWNER_OPERATIONS: Operations = {
  'GET /api/analytics/stats': { summary: 'Statistics, with the newest visits', query: visitQuerySchema },
  'GET /api/analytics/visits': { summary: 'A page of visits', query: visitQuerySchema },
  'GET /api/owner/overview': { summary: 'Unread and overdue counts, and e-mails that have not gone out' },
  ...inboxOperations('orders', orderCorrectionSchema),
  ...inboxOperations('messages', messageCorrectionSchema),
  'POST /api/owner/mail/retry': {
    summary: 'Try failed e-mails again now, and release held ones',
    query: mailQuerySchema,
  },
  'POST /api/owner/mail/dismiss': { summary: 'Give up failed and held e-mails', query: mailQuerySchema },
  'POST /api/owner/rescue': { summary: 'Import a device’s rescue file', body: rescueFileSchema },
  'GET /api/owner/orders/{id}/artwork': { summary: 'How much of each artwork file has arrived' },
  'GET /api/owner/orders/{id}/artwork/{sha256}': { summary: 'An original artwork file', answer: '*/*' },
  'GET /api/owner/artwork-usage': { summary: 'The disk space that artwork takes' },
  'GET /api/owner/orders/{id}/proforma-draft': { summary: 'What a pro-forma would say', query: draftQuerySchema },
  'POST /api/owner/orders/{id}/proforma-preview': { summary: 'Preview a pro-forma', body: proformaBody, answer: PDF },
  'POST /api/owner/orders/{id}/proformas': { summary: 'Issue and send a pro-forma', body: proformaBody },
  'POST /api/owner/orders/{id}/mockups': {
    summary: 'Send a mock-up: `revision`, `comment` and `files`',
    body: 'multipart/form-data',
  },
  'POST /api/owner/orders/{id}/steps': { summary: 'Move an order on, or record its payment', body: ownerStepSchema },
  'GET /api/owner/orders/{id}/documents/{sha256}': { summary: 'A document that was sent', answer: '*/*' },
  'GET /api/owner/orders/{id}/production-sheet.pdf': {
    summary: 'The production sheet',
    query: v.object({ language }),
    answer: PDF,
  },
  'GET /api/owner/messages/{id}/order': { summary: 'The order that was made from a quote request, if any' },
  'POST /api/owner/messages/{id}/order': {
    summary: 'Turn a quote into an order',
    status: 201,
    body: quotedOrderSchema,
  },
  'GET /api/owner/settings': { summary: 'The company’s details and the first-run checklist' },
  'PUT /api/owner/settings': { summary: 'Save the company’s details', body: settingsSchema },
  'GET /api/owner/price-list': { summary: 'Prices, codes, shipping, VAT and bank details', answer: priceListSchema },
  'PUT /api/owner/price-list': { summary: 'Save the price list', body: priceListSchema },
  'POST /api/owner/personal-data/search': { summary: 'What is held under an address', body: personSchema },
  'POST /api/owner/personal-data/export': { summary: 'Export what is held under an address', body: personSchema },
  'POST /api/owner/personal-data/erase': { summary: 'Erase what is held under an address', body: personSchema },
}
