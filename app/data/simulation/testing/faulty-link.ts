import { answering, healthy, losingAnswers, type Network, offline, strict } from '../../testing/test-tab.ts'
import type { CrashableServer } from './crashable-server.ts'
import type { Fault } from './history.ts'

/** The link that all devices share. Each request meets the next planned fault. */
export class FaultyLink {
  planned: Fault[] = []
  requestCount = 0
  /** How often each fault has really happened. */
  readonly met: Partial<Record<Fault, number>> = {}
  readonly #delayed: (() => Promise<Response>)[] = []

  constructor(private readonly server: CrashableServer) {}

  readonly #faults: Record<Fault, Network> = {
    none: healthy,
    dropRequest: offline,
    dropAnswer: losingAnswers,
    loginPage: answering(200, '<h1>Log in to the Wi-Fi</h1>'),
    proxyError: answering(403, '<h1>Forbidden</h1>'),
    // The device gives up, and the request arrives after whatever it does next.
    delay: (request, pass) => {
      this.#delayed.push(() => pass(request))
      return offline(request, pass)
    },
    duplicate: async (request, pass) => (await Promise.all([pass(request), pass(request)]))[1],
    diskFull: (request, pass) => {
      this.server.writesToFail = 1
      return pass(request)
    },
    crash: async (request, pass) => {
      this.server.isCrashingAtNextWrite = true
      const answer = await pass(request)
      return this.server.isDown ? offline(request, pass) : answer
    },
  }

  readonly network: Network = (request, pass) => {
    if (this.server.isDown) return offline(request, pass)
    this.requestCount += 1
    const fault = this.planned.shift() ?? 'none'
    this.met[fault] = (this.met[fault] ?? 0) + 1
    return this.#faults[fault](request, (onward) => strict(onward, pass))
  }

  async deliverDelayed(): Promise<void> {
    await Promise.all(this.#delayed.splice(0).map((deliver) => deliver()))
  }
}
