/** The body of every error under `/api`. */
export interface ApiErrorBody {
  code: string
  message: string
  fields?: Record<string, string>
  /** The request's Idempotency-Key, which proves that the refusal is ours and not a proxy's. */
  key?: string
}
