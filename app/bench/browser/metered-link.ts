import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Transfer {
  path: string
  /** As sent, so compressed. */
  bodyBytes: number
  headerBytes: number
}

export interface LinkSpeed {
  bytesPerSecond: number
  /** Added to each request. */
  latencyMs: number
}

export const SLOW_LINK: LinkSpeed = { bytesPerSecond: 400_000 / 8, latencyMs: 400 }

/** Answers take turns on a slow link in pieces of this size. */
const PIECE_BYTES = 1460

export const bytesOf = (transfers: Transfer[]): number =>
  transfers.reduce((sum, { bodyBytes, headerBytes }) => sum + bodyBytes + headerBytes, 0)

/** Gives a function that waits until so many bytes have passed, behind those that are on their way. */
function wireOf(speed: LinkSpeed | undefined): (bytes: number) => Promise<void> {
  let freeAt = 0
  return async (bytes) => {
    if (!speed) return
    // A timer fires late, and that time was not the link's.
    freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * bytes) / speed.bytesPerSecond
    await sleep(Math.max(0, freeAt - performance.now()))
  }
}

/** A proxy that notes every answer, and may slow it. A browser's own throttle leaves the service worker out. */
export async function meterLink(
  target: string,
  speed?: LinkSpeed,
): Promise<{ url: string; transfers: Transfer[]; close(): void }> {
  const transfers: Transfer[] = []
  const pass = wireOf(speed)
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url: path = '/' } = incoming
    const forwarded = request(target + path, { method, headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray().catch(() => []))
      const transfer = { path, bodyBytes: body.length, headerBytes: answer.rawHeaders.join('\r\n').length }
      await sleep(speed?.latencyMs ?? 0)
      await pass(transfer.headerBytes)
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers)
      for (let at = 0; at < body.length; at += PIECE_BYTES) {
        const piece = body.subarray(at, at + PIECE_BYTES)
        await pass(piece.length)
        outgoing.write(piece)
      }
      transfers.push(transfer)
      outgoing.end()
    })
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`
  return { url, transfers, close: () => proxy.close().closeAllConnections() }
}
