import type { ProformaDraft } from '#domain/billing/proforma.ts'
import { readVatNumber } from '#domain/billing/vat-number.ts'
import type { Customer } from '#domain/order/order.ts'

/** Numbers that stdnum 1.12 misjudges. */
const MISJUDGED: Record<string, RegExp> = {
  // It refuses companies whose number starts with 4 to 8, and its last test of ten digits is the wrong way round.
  BG: /^([4-8]\d{8}|\d{10})$/,
  // It miscounts the special numbers that start with 6, and refuses birth numbers whose remainder is 10.
  CZ: /^(6\d{8}|\d{9}0)$/,
}

export async function checkDigits({ vatNumber, country }: Customer): Promise<ProformaDraft['vatNumberCheck']> {
  const number = readVatNumber(vatNumber, country)
  if (!number) return vatNumber ? 'unchecked' : 'none'
  // Loaded on first use: it holds the rules of a hundred countries.
  const validators = (await import('stdnum')).euVat[number.state]
  if (!validators || MISJUDGED[number.state]?.test(number.digits)) return 'unchecked'
  if (validators.some((validator) => validator.validate(number.digits).isValid)) return 'valid'
  // After a word that is not known, it may be another kind of number.
  return /^[A-Z]{3}/.test(number.digits.replace(/^CHE/, '')) ? 'unchecked' : 'invalid'
}
