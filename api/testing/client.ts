import { assertContract } from './contract.ts'

export interface Answer {
  status: number
  headers: Headers
  /** Parsed where it is JSON, and otherwise the bytes. */
  // biome-ignore lint/suspicious/noExplicitAny: a test asserts the shape that it expects
  body: any
}

type HeaderValues = Record<string, string>
type Call = (path: string, body?: unknown, headers?: HeaderValues) => Promise<Answer>

export interface Client {
  headers: HeaderValues
  get(path: string, headers?: HeaderValues): Promise<Answer>
  post: Call
  put: Call
  patch: Call
  delete: Call
}

/** Calls a server over HTTP. Text and bytes are sent as they are, and anything else as JSON. */
export function clientOf(url: () => string, ownHeaders: HeaderValues = {}): Client {
  const call =
    (method: string): Call =>
    async (path, body, headers) => {
      const isRaw = typeof body === 'string' || body instanceof Uint8Array
      const response = await fetch(url() + path, {
        method,
        headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...ownHeaders, ...headers },
        body: isRaw ? (body as string) : JSON.stringify(body),
      })
      const bytes = Buffer.from(await response.arrayBuffer())
      const isJson = response.headers.get('Content-Type')?.includes('json')
      const answer = {
        status: response.status,
        headers: response.headers,
        body: isJson ? JSON.parse(`${bytes}`) : bytes,
      }
      assertContract(method, path, answer)
      return answer
    }
  return {
    headers: ownHeaders,
    get: (path, headers) => call('GET')(path, undefined, headers),
    post: call('POST'),
    put: call('PUT'),
    patch: call('PATCH'),
    delete: call('DELETE'),
  }
}

/** A client that carries the owner's session. */
export async function signIn(url: string, password: string): Promise<Client> {
  const { status, headers } = await clientOf(() => url).post('/api/owner/session', { password })
  if (status !== 200) throw new Error(`Signing in answered ${status}`)
  return clientOf(() => url, { Cookie: headers.get('Set-Cookie')?.split(';')[0] ?? '' })
}
