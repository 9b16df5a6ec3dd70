import * as v from 'valibot'

// Parts of what the shop itself wrote: records and answers. Unlike `fields.ts`, they check a shape and clean nothing,
// so that a rule which tightens later never locks an old record out.

export const text = v.string()
export const whole = v.pipe(v.number(), v.integer())
export const flag = v.boolean()
/** An ISO 8601 time in UTC. */
export const moment = v.pipe(v.string(), v.metadata({ format: 'date-time' }))

/** The same fields as another schema's, each as plain text. */
export function textsLike<Name extends string>(schema: { entries: Record<Name, unknown> }): Record<Name, typeof text> {
  return v.entriesFromList(Object.keys(schema.entries) as Name[], text)
}
