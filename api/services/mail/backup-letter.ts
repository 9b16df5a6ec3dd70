import { msg } from '@lingui/core/macro'
import type { Language } from '#domain/language.ts'
import type { Letter } from '#domain/order/mail.ts'
import { translatorFor } from '../translator.ts'

export function backupFailedLetter(reason: string, language: Language): Letter {
  const i18n = translatorFor(language)
  const heading = i18n._(msg`Today’s copy of the shop’s data could not be made`)
  const advice = i18n._(msg`The earlier copies are kept. Please pass this on to whoever looks after the server:`)
  return { to: 'owner', language, subject: heading, heading, paragraphs: [advice, reason] }
}
