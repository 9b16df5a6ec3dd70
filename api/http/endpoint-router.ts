import type { Readable } from 'node:stream'
import { Router } from '@koa/router'
import type { Context, Middleware } from 'koa'
import type { Call, CallWith, ParamsOf, Parsed } from '#domain/api/calls.ts'
import { type Endpoint, statusOf } from '#domain/api/endpoint.ts'
import { ENDPOINTS } from '#domain/api/endpoints.ts'
import { CachedJson, sendCached } from './cached-body.ts'
import { keyOf, queryOf, readBody } from './request.ts'

/** A request whose parts have passed their schemas. A body that is not JSON is left for the handler to read. */
export interface CheckedRequest<Name extends Call> {
  ctx: Context
  params: ParamsOf<Name>
  query: Parsed<Name, 'query'>
  body: Parsed<Name, 'body', undefined>
  key: Name extends CallWith<{ isKeyed: true }> ? string : undefined
}

type Reply<Answer> = Answer extends undefined ? undefined : Answer | CachedJson<Answer>
type Answer<Name extends Call> = Reply<Parsed<Name, 'answer', Buffer | Readable>>

/** Says how one endpoint of the table is answered. Its guards run before the body is read. */
export type Handle = <Name extends Call>(
  call: Name,
  handler: (request: CheckedRequest<Name>) => Answer<Name> | Promise<Answer<Name>>,
  ...guards: Middleware[]
) => void

async function checkRequest(ctx: Context, { isKeyed, query, body }: Endpoint): Promise<object> {
  return {
    ctx,
    params: ctx.params,
    key: isKeyed && keyOf(ctx),
    query: query && queryOf(ctx, query),
    body: typeof body === 'object' ? await readBody(ctx, body) : undefined,
  }
}

/** The table of endpoints as a router. An endpoint that `addHandlers` leaves out stops the server from starting. */
export function routeEndpoints(ownerGuards: Middleware[], addHandlers: (handle: Handle) => void): Router {
  const router = new Router()
  const unhandled = new Set(Object.keys(ENDPOINTS))

  addHandlers((call, handler, ...guards) => {
    const endpoint: Endpoint = ENDPOINTS[call]
    const [method = '', path = ''] = call.split(' ')
    const answer: Middleware = async (ctx) => {
      const reply: unknown = await handler((await checkRequest(ctx, endpoint)) as Parameters<typeof handler>[0])
      if (reply instanceof CachedJson) return sendCached(ctx, await reply.body)
      ctx.body = reply
      ctx.status = statusOf(endpoint)
    }
    const chain = [...(endpoint.access === 'owner' ? ownerGuards : []), ...guards, answer]
    router.register(path.replace(/{(\w+)}/g, ':$1'), [method], chain)
    unhandled.delete(call)
  })

  if (unhandled.size > 0) throw new Error(`Nothing answers ${[...unhandled].join(', ')}`)
  return router
}
