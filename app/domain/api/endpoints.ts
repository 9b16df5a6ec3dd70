import { BUYER_ENDPOINTS } from './buyer-endpoints.ts'
import { INBOX_ENDPOINTS } from './inbox-endpoints.ts'
import { OWNER_ENDPOINTS } from './owner-endpoints.ts'

/** The API, stated once. The Koa routes, the typed client and the OpenAPI description all come from it. */
export const ENDPOINTS = { ...BUYER_ENDPOINTS, ...OWNER_ENDPOINTS, ...INBOX_ENDPOINTS }
