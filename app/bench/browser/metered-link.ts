import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Transfer {
  path: string
  /** As sent, so compressed. */
  bodyBytes: number
  headerBytes: number
}

/** A proxy that notes every answer, the service worker's included. */
export async function meterLink(target: string): Promise<{ url: string; transfers: Transfer[]; close(): void }> {
  const transfers: Transfer[] = []
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url: path = '/' } = incoming
    const forwarded = request(target + path, { method, headers }, (answer) => {
      const transfer = { path, bodyBytes: 0, headerBytes: answer.rawHeaders.join('\r\n').length }
      transfers.push(transfer)
      answer.on('data', (chunk: Buffer) => {
        transfer.bodyBytes += chunk.length
      })
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers))
    })
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`
  return { url, transfers, close: () => proxy.close().closeAllConnections() }
}
