import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** A TCP relay to the test's server. It cuts any connection that sends more than the allowance has left. */
export class BreakingLink {
  url = ''
  allowanceBytes = Number.POSITIVE_INFINITY
  cuts = 0
  relayedBytes = 0
  readonly #sockets = new Set<Socket>()
  readonly #relay = createServer((browser) => this.#join(browser))

  constructor(private readonly target: string) {}

  async open(): Promise<this> {
    await once(this.#relay.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.#relay.address() as AddressInfo).port}`
    return this
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy()
    this.#relay.close()
  }

  #join(browser: Socket): void {
    const { port, hostname } = new URL(this.target)
    const server = connect(Number(port), hostname)
    const cut = () => [browser.destroy(), server.destroy()]
    for (const socket of [browser, server]) this.#sockets.add(socket.on('error', cut))
    server.pipe(browser)
    browser.on('close', cut).on('data', (chunk: Buffer) => {
      this.allowanceBytes -= chunk.length
      if (this.allowanceBytes < 0) {
        this.cuts += 1
        cut()
      } else {
        this.relayedBytes += chunk.length
        server.write(chunk)
      }
    })
  }
}
