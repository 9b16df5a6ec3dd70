import { LANGUAGES, type Language } from '../language.ts'
import { fold } from '../text.ts'

/** ISO 3166-1 alpha-2, and Kosovo. The names come from the platform. */
const CODES = (
  'AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BW BY BZ ' +
  'CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM ' +
  'FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS ' +
  'IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML ' +
  'MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN ' +
  'PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG ' +
  'TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW'
).split(' ')

/** Names in common use that the platform does not list. */
const OTHER_NAMES: Record<string, string[]> = {
  GB: [
    'UK',
    'Great Britain',
    'England',
    'Scotland',
    'Wales',
    'Northern Ireland',
    'Inglaterra',
    'Angleterre',
    'Großbritannien',
    'Inghilterra',
  ],
  NL: ['Holland', 'The Netherlands', 'Holanda', 'Hollande', 'Olanda', 'Nederland'],
  US: ['USA', 'United States of America', 'EE. UU.'],
  CZ: ['Czech Republic', 'República Checa', 'République tchèque', 'Tschechische Republik', 'Repubblica Ceca'],
  GR: ['EL', 'Ελλάδα'],
  PL: ['Polska'],
  BE: ['België'],
  ES: ['Espanya'],
}

export interface Country {
  code: string
  name: string
}

export function countryName(code: string, language: Language): string {
  return CODES.includes(code) ? (new Intl.DisplayNames(language, { type: 'region' }).of(code) ?? code) : code
}

export function countriesIn(language: Language): Country[] {
  const names = new Intl.DisplayNames(language, { type: 'region' })
  const { compare } = new Intl.Collator(language)
  return CODES.map((code) => ({ code, name: names.of(code) ?? code })).sort((a, b) => compare(a.name, b.name))
}

const spelling = (name: string): string => fold(name).replace(/[^\p{L}]/gu, '')
let codeBySpelling: Map<string, string> | undefined

/** The ISO code of a country typed in any of the shop's languages, where it can be told. */
export function countryCodeOf(typed: string): string | undefined {
  codeBySpelling ??= new Map(
    [
      ...CODES.map((code) => ({ code, name: code })),
      ...LANGUAGES.flatMap(countriesIn),
      ...Object.entries(OTHER_NAMES).flatMap(([code, names]) => names.map((name) => ({ code, name }))),
    ].map(({ code, name }) => [spelling(name), code]),
  )
  return codeBySpelling.get(spelling(typed))
}
