import type { Router } from '@koa/router'
import { expect, test } from 'vitest'
import { createRouters } from '../routes/api.ts'
import { SAMPLE_ORDER } from '../testing/samples.ts'
import { startShop } from '../testing/test-shop.ts'
import { PRIVATE_LINK_OPERATIONS, PUBLIC_OPERATIONS } from './buyer-operations.ts'
import { OWNER_OPERATIONS } from './owner-operations.ts'

const callsOf = ({ stack }: Router) =>
  stack
    .flatMap(({ methods, path }) => methods.map((method) => `${method} ${String(path).replace(/:(\w+)/g, '{$1}')}`))
    .filter((call) => !call.startsWith('HEAD'))
    .sort()

test('the description has every route there is, and no other', async () => {
  const { open, owner } = createRouters((await startShop()).services)
  expect(Object.keys({ ...PUBLIC_OPERATIONS, ...PRIVATE_LINK_OPERATIONS }).sort()).toEqual(callsOf(open))
  expect(Object.keys(OWNER_OPERATIONS).sort()).toEqual(callsOf(owner))
})

test('an order is described by the fields that the server asks for and answers with', async () => {
  const shop = await startShop()
  const { requestBody, responses } = (await shop.get('/api/openapi.json')).body.paths['/api/orders'].post
  const request = requestBody.content['application/json'].schema
  expect(request.required).toEqual(Object.keys((await shop.post('/api/orders', {})).body.fields))
  expect(request.properties.items.items.properties.cupColor).toMatchObject({
    anyOf: [{ enum: expect.arrayContaining(['Clear']) }, {}],
  })
  const answered = Object.keys((await shop.post('/api/orders', SAMPLE_ORDER)).body)
  expect(responses[201].content['application/json'].schema.required).toEqual(answered)
})
