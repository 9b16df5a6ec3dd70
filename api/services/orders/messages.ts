import type { MessageRequest } from '#domain/order/message.ts'
import type { StoredMessage } from '#domain/order/records.ts'
import type { Stores } from '../../store/stores.ts'
import { Turns } from '../turns.ts'
import { assertReplay, fingerprintOf } from './idempotency.ts'
import { askedIn } from './new-quote.ts'
import { newSubmission } from './new-submission.ts'
import { numberOf } from './numbering.ts'

/** Takes each contact message and quote request exactly once. */
export class Messages {
  readonly #turns = new Turns()

  constructor(private readonly stores: Stores) {}

  receive(key: string, request: MessageRequest, now = new Date()): Promise<StoredMessage> {
    const { messages, identity, priceList } = this.stores
    return this.#turns.take(key, async () => {
      const fingerprint = fingerprintOf(request)
      const known = await messages.find('key', key)
      if (known) {
        assertReplay(known, fingerprint)
        return known
      }
      const submission = newSubmission(request.placedAt, now)
      const content = request.kind === 'quote' ? askedIn(request, priceList.data) : request
      return messages.add((sequence) => {
        const id = numberOf('MSG', sequence, submission.receivedAt, identity)
        return { id, sequence, key, fingerprint, revision: 1, ...content, ...submission }
      })
    })
  }
}
