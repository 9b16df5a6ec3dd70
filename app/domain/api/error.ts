import * as v from 'valibot'
import { text } from '../plain.ts'

/** The body of every error under `/api`. */
export const apiErrorSchema = v.object({
  code: text,
  message: text,
  fields: v.optional(v.record(text, text)),
  /** The request's Idempotency-Key, which proves that the refusal is ours and not a proxy's. */
  key: v.optional(text),
})
export type ApiErrorBody = v.InferOutput<typeof apiErrorSchema>
