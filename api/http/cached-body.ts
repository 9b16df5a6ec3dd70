import { createHash } from 'node:crypto'
import { promisify } from 'node:util'
import { brotliCompress, constants, gunzipSync, gzip } from 'node:zlib'
import type { Context } from 'koa'

/** An answer that is compressed once and sent many times. */
export interface CachedBody {
  status: number
  type: string
  etag: string
  encodings: Record<'br' | 'gzip', Buffer>
}

/** Each thread that compresses keeps the memory that it once needed, and a page gains nothing from more. */
const SMALL_BUFFERS = { [constants.BROTLI_PARAM_LGWIN]: 18, [constants.BROTLI_PARAM_LGBLOCK]: 16 }

export async function cacheBody(type: string, text: string, status = 200): Promise<CachedBody> {
  const identity = Buffer.from(text)
  // The best compression is slow, and anyone can ask for a new unknown path.
  const params = { ...SMALL_BUFFERS, [constants.BROTLI_PARAM_QUALITY]: status === 200 ? 10 : 4 }
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(identity, { params }), promisify(gzip)(identity)])
  const etag = `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 22)}"`
  return { status, type, etag, encodings: { br, gzip: gzipped } }
}

/** An API answer that is the same for many requests. */
export class CachedJson<Answer> {
  readonly body: Promise<CachedBody>

  constructor(readonly answer: Answer) {
    this.body = cacheBody('json', JSON.stringify(answer))
  }
}

/** `ctx.fresh` is no use here: fetch adds `no-cache` to any request that carries an ETag. */
export function clientHas(ctx: Context, etag: string): boolean {
  return ctx.get('If-None-Match').includes(etag.replace(/^W\//, ''))
}

export function sendCached(ctx: Context, { status, type, etag, encodings }: CachedBody): void {
  ctx.set({ ETag: etag, 'Cache-Control': 'no-cache' })
  if (status === 200 && clientHas(ctx, etag)) {
    ctx.status = 304
    return
  }
  const encoding = (['br', 'gzip'] as const).find((name) => ctx.acceptsEncodings(name) === name)
  if (encoding) ctx.set('Content-Encoding', encoding)
  ctx.status = status
  ctx.type = type
  // Hardly any client takes neither, so the plain text is not worth its memory.
  ctx.body = encoding ? encodings[encoding] : gunzipSync(encodings.gzip)
}
