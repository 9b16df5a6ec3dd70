import * as v from 'valibot'
import { email, optionalLine, typedText } from './fields.ts'
import type { Company } from './snapshot.ts'

/** The body of `PUT /api/owner/settings`. */
export const settingsSchema = v.object({
  company: v.object({
    legalName: optionalLine,
    taxId: optionalLine,
    address: optionalLine,
    phone: optionalLine,
    email: v.pipe(optionalLine, v.union([v.literal(''), email], 'invalid_email')),
  }),
})

export type ChecklistItem = 'company' | 'bank' | 'shipping' | 'smtp' | 'ownerEmail' | 'https'

/** The answer to `GET` and `PUT /api/owner/settings`. */
export interface Settings {
  company: Company
  /** Whether each thing that a new shop needs is set. */
  checklist: Record<ChecklistItem, boolean>
}

/** The body of `POST /api/owner/session`. */
export const signInSchema = v.object({ password: typedText() })
