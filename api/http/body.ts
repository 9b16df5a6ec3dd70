import type { Context } from 'koa'
import { decodeText } from '#domain/decode-text.ts'
import { LIMITS } from '#domain/limits.ts'
import { ApiError } from '../errors.ts'

/** The request's body, refused as soon as it is known to be too large or too slow. */
export function readBytes(ctx: Context, limit: number): Promise<Buffer> {
  const tooLarge = (): ApiError =>
    new ApiError(413, 'too_large', `The request is larger than the limit of ${Math.floor(limit / 1024)} KB.`)
  if (ctx.request.length > limit) return Promise.reject(tooLarge())

  let timer: NodeJS.Timeout
  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    timer = setTimeout(() => {
      ctx.set('Connection', 'close')
      reject(new ApiError(408, 'too_slow', `The request did not arrive within ${ctx.bodyTimeoutMs / 1000} seconds.`))
    }, ctx.bodyTimeoutMs)
    ctx.req.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > limit) reject(tooLarge())
      else chunks.push(chunk)
    })
    ctx.req.on('end', () => resolve(Buffer.concat(chunks)))
    ctx.req.on('error', () => reject(new ApiError(408, 'interrupted', 'The request broke off before its end.')))
  }).finally(() => clearTimeout(timer))
}

/** Whatever the content type says: a beacon cannot choose its own. */
export async function readJson(ctx: Context, limit: number = LIMITS.bodyBytes): Promise<unknown> {
  const bytes = await readBytes(ctx, limit)
  try {
    return JSON.parse(decodeText(bytes))
  } catch (error) {
    const fault = bytes.length > 0 ? `not valid JSON: ${(error as Error).message}` : 'empty'
    throw new ApiError(400, 'malformed_json', `The body is ${fault}.`)
  }
}
