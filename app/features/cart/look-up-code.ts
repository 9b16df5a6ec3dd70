import { callApi } from '#data/api/client.ts'
import { RequestError } from '#data/api/exchange.ts'
import type { CartCode } from '#data/cart.ts'
import { type DiscountCode, findValidCode, normaliseCode } from '#domain/pricing/discounts.ts'

/** A hanging link must not keep the buyer waiting: the code is then checked with the order. */
const PATIENCE_MS = 3000

/** What a typed code is worth: undefined if it is not valid, and no percentage if only the server could tell. */
export async function lookUpCode(known: DiscountCode[], typed: string): Promise<CartCode | undefined> {
  const code = normaliseCode(typed)
  if (!code) return undefined
  if (known.some((candidate) => candidate.code === code)) {
    const valid = findValidCode(known, code, new Date())
    return valid && { code, percent: valid.percent }
  }
  try {
    const { percent } = await callApi('POST /api/discount-codes/check', {
      body: { code },
      timeoutMs: PATIENCE_MS,
    })
    return { code, percent: typeof percent === 'number' ? percent : null }
  } catch (error) {
    const isRefused = error instanceof RequestError && error.status === 422
    return isRefused ? undefined : { code, percent: null }
  }
}
