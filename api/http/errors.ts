import type { Context, Middleware } from 'koa'
import type { Logger } from 'pino'
import type { ApiErrorBody } from '#domain/api/error.ts'
import { LIMITS } from '#domain/limits.ts'
import { ApiError, DataFileError, ReserveError, systemCodeOf, WriteError } from '../errors.ts'

function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error
  if (error instanceof ReserveError) {
    return new ApiError(
      503,
      'cannot_store',
      'The server’s disk is nearly full. The rest is kept for orders and messages.',
    )
  }
  if (error instanceof WriteError || ['ENOSPC', 'EDQUOT'].includes(systemCodeOf(error) ?? '')) {
    return new ApiError(503, 'cannot_store', 'The server cannot store anything just now. Try again shortly.')
  }
  if (error instanceof DataFileError) {
    return new ApiError(503, 'damaged_data', 'A data file is damaged. The server’s log names it.')
  }
  return new ApiError(500, 'internal', 'Something went wrong on the server.')
}

function answer(ctx: Context, { status, code, message, fields }: ApiError): void {
  ctx.status = status
  ctx.remove('Content-Disposition')
  ctx.set('Cache-Control', 'no-store')
  if (status === 503) ctx.set('Retry-After', '5')
  ctx.type = 'json'
  const key = ctx.get('Idempotency-Key').slice(0, LIMITS.lineCharacters) || undefined
  ctx.body = { code, message, fields, key } satisfies ApiErrorBody
}

/** Answers every failure in the one error format. */
export function answerErrors(log: Logger): Middleware {
  return async (ctx, next) => {
    try {
      await next()
    } catch (error) {
      const refusal = toApiError(error)
      if (refusal.status >= 500) log.error({ err: error }, 'request failed')
      answer(ctx, refusal)
    }
  }
}
