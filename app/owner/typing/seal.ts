const CIPHER = 'AES-GCM'
const NONCE_BYTES = 12

/** AmountField gives NaN for an empty field, which JSON would turn into null. */
const EMPTY_FIGURE = { isEmptyFigure: true }

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))
const base64Of = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))

function importKey(key: string): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', bytesOf(key), CIPHER, false, ['encrypt', 'decrypt'])
}

/** Encrypts plain data. It rejects on a page that is not served over https, which has no ciphers. */
export async function seal(value: unknown, key: string): Promise<string> {
  const text = JSON.stringify(value, (_name, field) => (Number.isNaN(field) ? EMPTY_FIGURE : field))
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES))
  const sealed = await crypto.subtle.encrypt({ name: CIPHER, iv }, await importKey(key), new TextEncoder().encode(text))
  return `${base64Of(iv)}.${base64Of(new Uint8Array(sealed))}`
}

/** Rejects with any other key. */
export async function unseal(written: string, key: string): Promise<unknown> {
  const [iv = '', sealed = ''] = written.split('.')
  const bytes = await crypto.subtle.decrypt({ name: CIPHER, iv: bytesOf(iv) }, await importKey(key), bytesOf(sealed))
  return JSON.parse(new TextDecoder().decode(bytes), (_name, field) => (field?.isEmptyFigure ? Number.NaN : field))
}
