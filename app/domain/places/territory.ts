import { readCountry } from './read-country.ts'

export const MEMBER_STATES = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(
  ' ',
)

/** Where goods are delivered, as someone typed it. */
export interface Destination {
  country: string
  postcode: string
}

/** Parts of the VAT area that have a rate of their own. */
export const VAT_REGIONS = ['madeira', 'azores', 'jungholz_mittelberg'] as const
export type VatRegion = (typeof VAT_REGIONS)[number]

/** Each by its state and postcodes. */
const REGION_POSTCODES: Record<VatRegion, RegExp> = {
  madeira: /^PT9[0-4]/,
  azores: /^PT9[5-9]/,
  jungholz_mittelberg: /^AT(6691|699[1-3])$/,
}

export type Territory =
  | { area: 'eu' | 'excluded'; state: string; postcode: string; region?: VatRegion | undefined }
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

export function territoryOf(destination: Destination): Territory {
  const reading = readCountry(destination.country, destination.postcode)
  if (!reading || reading.isDoubtful) return { area: 'unknown' }
  const { code: state, postcode } = reading
  if (state === 'MC') return { area: 'eu', state: 'FR', postcode }
  if (state === 'GB' && postcode.startsWith('BT')) return { area: 'northern_ireland' }
  if (!MEMBER_STATES.includes(state)) return { area: 'third_country' }
  if (EXCLUDED[state]?.some((start) => postcode.startsWith(start))) return { area: 'excluded', state, postcode }
  if (state === 'FR' && /^9[78]/.test(postcode)) return { area: 'french_overseas' }
  const region = VAT_REGIONS.find((name) => REGION_POSTCODES[name].test(state + postcode))
  return { area: 'eu', state, postcode, region }
}
