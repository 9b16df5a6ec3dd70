import { countryCodeOf } from './countries.ts'

export const MEMBER_STATES = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(
  ' ',
)

/** Where goods are delivered, as someone typed it. */
export interface Destination {
  country: string
  postcode: string
}

export type Territory =
  | { area: 'eu' | 'excluded'; state: string; postcode: string }
  | { area: 'third_country' | 'french_overseas' | 'northern_ireland' | 'unknown' }

/** Parts of member states that lie outside the EU's VAT area, by how their postcodes start. */
const EXCLUDED: Record<string, string[]> = {
  ES: ['35', '38', '51', '52'],
  FR: ['971', '972', '973', '974', '976'],
  FI: ['22'],
  DE: ['78266', '27498'],
  IT: ['23041', '22061'],
  GR: ['63086'],
}

/** All of those states have five digits. Four mean a lost leading zero: 3501 is Alicante, not Las Palmas. */
function digitsOf(postcode: string): string {
  const digits = postcode.replace(/\D/g, '')
  return digits.length === 4 ? `0${digits}` : digits
}

export function territoryOf(destination: Destination): Territory {
  const state = countryCodeOf(destination.country)
  const postcode = digitsOf(destination.postcode)
  if (!state) return { area: 'unknown' }
  if (state === 'MC') return { area: 'eu', state: 'FR', postcode }
  if (state === 'GB' && /^\s*BT\s*\d/i.test(destination.postcode)) return { area: 'northern_ireland' }
  if (!MEMBER_STATES.includes(state)) return { area: 'third_country' }
  if (EXCLUDED[state]?.some((start) => postcode.startsWith(start))) return { area: 'excluded', state, postcode }
  if (state === 'FR' && /^9[78]/.test(postcode)) return { area: 'french_overseas' }
  return { area: 'eu', state, postcode }
}
