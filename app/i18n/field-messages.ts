import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { LIMITS } from '#domain/limits.ts'

/** What a field says when it is empty or too short. */
const MISSING: Record<string, MessageDescriptor> = {
  name: msg`Name must be at least 2 characters`,
  email: msg`Please enter a valid email address`,
  businessName: msg`Please enter your business name`,
  address: msg`Please enter your full address`,
  phone: msg`Please enter a valid phone number`,
  country: msg`Please enter your country`,
  city: msg`Please enter your city/village`,
  postcode: msg`Please enter your postcode`,
  company: msg`Company name must be at least 2 characters`,
  message: msg`Message must be at least 10 characters`,
}

const PARAGRAPHS = ['message', 'note']

export const REQUIRED_MESSAGE = msg`This field is required`

/** Words a schema's error code for the field of that name. */
export function fieldMessage(field: string, code: string): MessageDescriptor {
  if (code === 'too_long') {
    const limit = PARAGRAPHS.includes(field) ? LIMITS.messageCharacters : LIMITS.lineCharacters
    return msg`Please use at most ${limit} characters`
  }
  if (code === 'invalid_email') return msg`Please enter a valid email address`
  return MISSING[field] ?? (code === 'required' ? REQUIRED_MESSAGE : msg`Please check this value`)
}

/** Whether that wording is understood away from its field. */
export function namesItsField(field: string, code: string): boolean {
  return code !== 'too_long' && Object.hasOwn(MISSING, field)
}
