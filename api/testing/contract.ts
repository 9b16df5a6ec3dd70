import assert from 'node:assert/strict'
import * as v from 'valibot'
import { type Endpoint, statusOf } from '#domain/api/endpoint.ts'
import { ENDPOINTS } from '#domain/api/endpoints.ts'
import { apiErrorSchema } from '#domain/api/error.ts'
import type { Answer } from './client.ts'

const PATTERNS = Object.entries<Endpoint>(ENDPOINTS).map(([call, endpoint]) => ({
  call,
  endpoint,
  pattern: new RegExp(`^${call.replace(/{\w+}/g, '[^/?]+')}/?(\\?|$)`, 'i'),
}))

/** Parsing drops a field that the schema does not name, so equality also shows that the answer has none. */
function assertMatches(schema: v.GenericSchema, body: unknown, call: string): void {
  const parsed = v.safeParse(schema, body)
  assert(parsed.success, `${call} answered against its schema: ${parsed.issues && v.summarize(parsed.issues)}`)
  assert.deepEqual(
    body,
    JSON.parse(JSON.stringify(parsed.output)),
    `${call} answered with a field that is not described`,
  )
}

/** Throws unless a real answer is what the table of endpoints promises. Every API test's requests pass through it. */
export function assertContract(method: string, path: string, { status, headers, body }: Answer): void {
  const found = PATTERNS.find(({ pattern }) => pattern.test(`${method} ${path}`))
  // 304 has no body, and Node refuses oversized headers before the shop sees them.
  if (!found || status === 304 || status === 431) return
  const { call, endpoint } = found
  if (status >= 400) assertMatches(apiErrorSchema, body, call)
  else {
    assert.equal(status, statusOf(endpoint), call)
    const { answer = '*/*' } = endpoint
    if (typeof answer !== 'string') assertMatches(answer, body, call)
    else if (answer !== '*/*') assert.equal(headers.get('Content-Type')?.split(';')[0], answer, call)
  }
}
