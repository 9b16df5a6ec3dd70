import { placeNamed, spellingOf } from './country-names.ts'

/** Codes that Europeans also write for something else: NA for "none", IR for Ireland, SL for Slovenia. */
const MISLEADING_CODES = 'au cr et ge ir la li ma na ne ni sl sv'.split(' ')

/** Postcodes whose form gives their country away: Ireland's and Northern Ireland's. */
const TELLING_POSTCODES = { IE: /^(D6W|[A-Z]\d\d)[A-Z][A-Z\d]{3}$/, GB: /^BT\d{2,3}[A-Z]{2}$/ }

/** Where postcodes have five digits and may start with 0, four mean a lost zero: 3501 is Alicante, not Las Palmas. */
const LEADING_ZERO = ['DE', 'ES', 'FI', 'FR', 'IT']

export interface CountryReading {
  code: string
  /** Compact, and without a country's letters before it. For a region that came without one, how its own start. */
  postcode: string
  /** The text may well mean another place, or the postcode says that it does. */
  isDoubtful: boolean
}

function tidyPostcode(compact: string, code: string): string {
  if (Object.hasOwn(TELLING_POSTCODES, code)) return compact
  const digits = compact.replace(/\D/g, '')
  return digits.length === 4 && LEADING_ZERO.includes(code) ? `0${digits}` : digits
}

/** What a typed country is understood as, beside its postcode. */
export function readCountry(typed: string, typedPostcode = ''): CountryReading | undefined {
  const place = placeNamed(typed)
  if (!place) return undefined
  const { code, postcodes = [''] } = place
  const compact = typedPostcode.toUpperCase().replace(/[^A-Z\d]/g, '')
  const postcode = tidyPostcode(compact, code) || (postcodes[0] ?? '')
  const isDoubtful =
    MISLEADING_CODES.includes(spellingOf(typed)) ||
    Object.entries(TELLING_POSTCODES).some(([other, form]) => other !== code && form.test(compact)) ||
    !postcodes.some((start) => postcode.startsWith(start))
  return { code, postcode, isDoubtful }
}

/** The ISO code of a typed country, where there is no doubt about it. */
export function countryCodeOf(typed: string, postcode = ''): string | undefined {
  const reading = readCountry(typed, postcode)
  return reading?.isDoubtful ? undefined : reading?.code
}
