import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { QuoteTopic } from '#domain/order/message.ts'

export const TOPIC_LABELS: Record<QuoteTopic, MessageDescriptor> = {
  volume: msg`A large volume`,
  'full-colour': msg`Full-colour printing`,
  wash: msg`Washing`,
  rfid: msg`RFID`,
}
