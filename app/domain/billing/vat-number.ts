import { countryCodeOf } from '../places/read-country.ts'
import { MEMBER_STATES } from '../places/territory.ts'
import { fold } from '../text.ts'

export interface VatNumber {
  /** The ISO code of the state that issued it, or XI for Northern Ireland. */
  state: string
  digits: string
}

/** What the number is called across Europe, and the words that go with that. Of two that start alike, the longer first. */
const LABELS =
  'VAT CIF NIF NIE DNI NIPC NIP CONTRIBUINTE PARTITA PIVA PI IVA DETVA TVA INTRACOMMUNAUTAIRE INTRACOM USTID UST UID ' +
  'MWST BTW DIC ICDPH CVR MOMS OIB CUI PVM PVN KMKR ALV YTUNNUS DDV ADOSZAM AFM NUMBER NUMMER NUMERO REG ID NR NO'
const LEADING_LABELS = new RegExp(`^(${LABELS.replaceAll(' ', '|')})+`)

/** Reads a VAT number with any spacing, punctuation and label. One without a prefix is of the buyer's own country. */
export function readVatNumber(typed: string, country: string): VatNumber | undefined {
  const compact = fold(typed)
    .replace(/n\.? ?[º°]|[^a-z\d]/g, '')
    .toUpperCase()
    .replace(LEADING_LABELS, '')
  if (!/\d/.test(compact)) return undefined
  // No number starts with more than two letters, so SIRET is not Slovenia's prefix.
  const prefix = /^[A-Z]{2}(?=[A-Z]{0,2}\d)/.exec(compact)?.[0].replace('EL', 'GR') ?? ''
  if (prefix === 'XI' || MEMBER_STATES.includes(prefix)) return { state: prefix, digits: compact.slice(2) }
  const state = countryCodeOf(country)?.replace('MC', 'FR')
  return state ? { state, digits: compact } : undefined
}
