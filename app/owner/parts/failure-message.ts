import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { RequestError } from '#data/api/exchange.ts'
import { MOCKUP_PIXELS } from '#domain/design/mockup-pixels.ts'

const megapixels = MOCKUP_PIXELS.total / 1e6
const { side } = MOCKUP_PIXELS

/** Why something that the owner asked for did not happen. */
export function failureMessage(error: unknown): MessageDescriptor {
  const status = error instanceof RequestError ? error.status : undefined
  if (error instanceof RequestError && !error.isFromServer) {
    return msg`The server cannot be reached. The panel needs a connection.`
  }
  if (error instanceof RequestError && error.code === 'too_many_pixels') {
    return msg`A picture may have at most ${megapixels} million pixels, and ${side} on a side. Choose a smaller copy.`
  }
  if (error instanceof RequestError && error.code === 'key_reused') {
    return msg`Your first try did arrive, without your later changes. Look at the order before you send again.`
  }
  if (error instanceof RequestError && error.code === 'refund_remains') {
    return msg`More would be refunded than was paid. Remove the refund first.`
  }
  if (error instanceof RequestError && error.code === 'unprintable_address') {
    return msg`The name or address has characters that cannot be printed. Write it in Latin letters, under “Contact details” or “Delivery and references”.`
  }
  if (error instanceof RequestError && error.code === 'already_reminded') return msg`Reminded today`
  if (error instanceof RequestError && error.code === 'already_ordered') {
    return msg`This order has been created already. Find it among the orders, and edit it there.`
  }
  if (error instanceof RequestError && error.code === 'too_much_artwork')
    return msg`This order has no room for more files.`
  if (status === 404) return msg`This was not found on the server.`
  if (status === 409) return msg`This has changed since you opened it. Look at it again, then repeat the change.`
  if (status === 429) return msg`Too many requests. Wait a moment and try again.`
  if (status === 503) return msg`The server could not save this. Check its free disk space and try again.`
  const cause = error instanceof Error ? error.message : String(error)
  return msg`That did not work: ${cause}`
}
