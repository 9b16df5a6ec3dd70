import type { Cart, CartItem } from './cart.ts'
import { isSame, type Versions } from './storage/merging.ts'

const has = (cart: Cart | undefined, { id }: CartItem): boolean => cart?.lines.some((line) => line.id === id) ?? false

/** Keeps the lines that either side added, and none that either side removed or ordered. */
export function mergeCarts(
  { seen, held, stored }: Versions<Cart>,
  isHeld: (name: string) => boolean,
): Cart | undefined {
  // "Forget my details" also means the lines that could not be read.
  if (isHeld('forgotten-at')) return held
  const lines = [
    ...(stored?.lines ?? []).filter((line) => !has(seen, line) && !has(held, line)),
    ...(held?.lines ?? []).filter((line) => !has(seen, line) || has(stored, line)),
  ]
  const changed = <Name extends keyof Cart>(name: Name): Cart[Name] | undefined =>
    isSame(held?.[name] ?? null, seen?.[name] ?? null) ? stored?.[name] : held?.[name]
  if (lines.length === 0) return undefined
  return {
    lines,
    code: changed('code') ?? null,
    codeChange: changed('codeChange'),
    washing: changed('washing'),
    orderKey: changed('orderKey'),
  }
}
