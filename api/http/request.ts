import { randomUUID } from 'node:crypto'
import type { Context, Next } from 'koa'
import type * as v from 'valibot'
import { check, uuid } from '#domain/fields.ts'
import { LIMITS } from '#domain/limits.ts'
import { ApiError } from '../errors.ts'
import { validate } from '../validate.ts'
import { readJson } from './body.ts'

/** A path's parts pass through no schema, so they are bounded here. */
export function refuseLongPaths(ctx: Context, next: Next): Promise<void> {
  if (ctx.path.length <= LIMITS.pathCharacters) return next()
  throw new ApiError(414, 'path_too_long', `The path is longer than the limit of ${LIMITS.pathCharacters} characters.`)
}

export async function readBody<Schema extends v.GenericSchema>(
  ctx: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return validate(schema, await readJson(ctx))
}

/** An empty parameter counts as left out. */
export function queryOf<Schema extends v.GenericSchema>(ctx: Context, schema: Schema): v.InferOutput<Schema> {
  return validate(schema, Object.fromEntries(Object.entries(ctx.query).filter(([, value]) => value !== '')))
}

/** The request's Idempotency-Key as it was sent. A request without one gets a new one. */
export function keyOf(ctx: Context): string {
  const key = ctx.get('Idempotency-Key').replace(/^"(.*)"$/, '$1')
  if (!key) return randomUUID()
  if (check(uuid, key).ok) return key
  throw new ApiError(422, 'invalid', 'The Idempotency-Key must be a UUID.', { 'Idempotency-Key': 'invalid' })
}
