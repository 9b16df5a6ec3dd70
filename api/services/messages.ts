import type { MessageRequest } from '#domain/message.ts'
import type { StoredMessage } from '#domain/submission.ts'
import type { Stores } from '../store/stores.ts'
import { arrivalOf } from './arrival.ts'
import { assertReplay, fingerprintOf } from './idempotency.ts'
import { numberOf } from './numbering.ts'
import { Turns } from './turns.ts'

/** Takes each contact message and quote request exactly once. */
export class Messages {
  readonly #turns = new Turns()

  constructor(private readonly stores: Stores) {}

  receive(key: string, request: MessageRequest, now = new Date()): Promise<StoredMessage> {
    const { messages, identity } = this.stores
    return this.#turns.take(key, async () => {
      const fingerprint = fingerprintOf(request)
      const known = await messages.find('key', key)
      if (known) {
        assertReplay(known, fingerprint)
        return known
      }
      const arrival = arrivalOf(request.placedAt, now)
      return messages.add((sequence) => {
        const id = numberOf('MSG', sequence, arrival.receivedAt, identity)
        return { id, sequence, key, fingerprint, ...request, ...arrival }
      })
    })
  }
}
