import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { LIMITS } from '#domain/limits.ts'
import { OperatorError, systemCodeOf } from '../errors.ts'

/** How long requests under way may take to finish at a shutdown. */
const GRACE_MS = 3000

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

export interface Listener {
  url: string
  /** Requests that come before this is called wait for it. */
  handleWith(handler: Handler): void
  /** Resolves once no request can write any more. */
  close(): Promise<void>
}

export async function listen(host: string, port: number): Promise<Listener> {
  // Longer than a proxy keeps an idle connection, so that it never reuses one that is being closed.
  const server = createServer({ keepAliveTimeout: 130_000, maxHeaderSize: LIMITS.headerBytes })
  await once(server.listen({ host, port, backlog: 2048 }), 'listening').catch((error) => {
    const reason = systemCodeOf(error) === 'EADDRINUSE' ? 'another program is using it' : systemCodeOf(error)
    throw new OperatorError(`Cannot listen on HOST ${host}, PORT ${port}: ${reason}.`)
  })
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host
  const underWay = new Set<Promise<void>>()
  let handleWith: Listener['handleWith'] = () => {}
  const handler = new Promise<Handler>((resolve) => {
    handleWith = resolve
  })
  server.on('request', (request, response) => {
    const work = handler.then((handle) => handle(request, response)).finally(() => underWay.delete(work))
    underWay.add(work)
  })

  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    handleWith,
    async close() {
      handleWith(async (_request, response) => void response.destroy())
      const sweep = setInterval(() => server.closeIdleConnections(), 20)
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS)
      await new Promise((resolve) => server.close(resolve))
      clearInterval(sweep)
      clearTimeout(deadline)
      await Promise.allSettled(underWay)
    },
  }
}
