import type * as v from 'valibot'

export interface Operation {
  summary: string
  /** The status of success. By default, 200. */
  status?: number
  /** Whether it takes an Idempotency-Key. */
  isKeyed?: true
  query?: v.GenericSchema
  /** A schema for JSON, and otherwise a media type. */
  body?: v.GenericSchema | string
  answer?: v.GenericSchema | string
}

/** By method and path, such as `GET /api/owner/orders/{id}`. */
export type Operations = Record<string, Operation>
