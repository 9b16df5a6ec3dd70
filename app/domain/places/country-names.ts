import { LANGUAGES } from '../language.ts'
import { fold } from '../text.ts'
import { COUNTRY_CODES } from './countries.ts'

/** Names in common use that a platform may not list. */
const OTHER_NAMES: Record<string, string> = {
  GB: 'UK,Great Britain,England,Scotland,Wales,Inglaterra,Angleterre,Großbritannien,Inghilterra',
  NL: 'Holland,The Netherlands,Holanda,Hollande,Olanda',
  US: 'USA,United States of America,EE. UU.',
  CZ: 'Czech Republic,Česká republika,República Checa,République tchèque,Tschechische Republik,Repubblica Ceca',
  SK: 'Slovak Republic,Slovenská republika',
  IE: 'Republic of Ireland,Éire,ROI',
  GR: 'EL,Hellas,Ελλάς',
  LU: 'Lëtzebuerg',
  DE: 'BRD,GER',
}

/** Europe's codes in ISO 3166-1 alpha-3, each after its alpha-2. */
const THREE_LETTERS =
  'ADAND ATAUT BEBEL BGBGR CHCHE CYCYP CZCZE DEDEU DKDNK EEEST ESESP FIFIN FRFRA GBGBR GRGRC HRHRV HUHUN IEIRL ' +
  'ISISL ITITA LILIE LTLTU LULUX LVLVA MCMCO MTMLT NLNLD NONOR PLPOL PTPRT ROROU SESWE SISVN SKSVK'

/** Official languages besides a country's main one and the shop's five. */
const MORE_LANGUAGES: Record<string, string[]> = { ES: ['ca', 'eu', 'gl'], CH: ['rm'], CY: ['tr'], GB: ['cy'] }

/** Regions that people give as their country, with how their postcodes start. */
const REGIONS: [code: string, postcodes: string[], names: string][] = [
  [
    'ES',
    ['35', '38'],
    'Canarias,Islas Canarias,Canary Islands,Canaries,Îles Canaries,Kanaren,Kanarische Inseln,Canarie,Isole Canarie,Tenerife,Gran Canaria,Lanzarote,Fuerteventura',
  ],
  ['ES', ['51'], 'Ceuta'],
  ['ES', ['52'], 'Melilla'],
  ['ES', ['07'], 'Baleares,Islas Baleares,Illes Balears,Balearic Islands,Balearen,Baleari,Mallorca,Menorca,Ibiza'],
  ['ES', ['08', '17', '25', '43'], 'Catalunya,Cataluña,Catalonia'],
  ['PT', ['90', '91', '92', '93', '94'], 'Madeira,Madère,Madera'],
  ['PT', ['95', '96', '97', '98', '99'], 'Açores,Azores,Azoren,Azzorre'],
  ['GB', ['BT'], 'Northern Ireland,N. Ireland,Irlanda del Norte,Irlande du Nord,Nordirland,Irlanda del Nord'],
]

export interface NamedPlace {
  code: string
  /** For a region: how its postcodes start. */
  postcodes?: string[]
}
type Entry = [name: string, place: NamedPlace]

/** A slash stays, so that "N/A" is not Namibia's code. */
export const spellingOf = (name: string): string => fold(name).replace(/[^\p{L}/]/gu, '')

function namesIn(language: string, codes: string[]): Entry[] {
  const names = new Intl.DisplayNames([language, 'en'], { type: 'region' })
  return codes.map((code) => [names.of(code) ?? code, { code }])
}

function ownNames(code: string): Entry[] {
  const { language } = new Intl.Locale('und', { region: code }).maximize()
  return [language, ...(MORE_LANGUAGES[code] ?? [])].flatMap((own) => namesIn(own, [code]))
}

const listed = (names: string, place: NamedPlace): Entry[] => names.split(',').map((name) => [name, place])

const commonNames = (): Entry[] => [
  ...COUNTRY_CODES.map((code): Entry => [code, { code }]),
  ...THREE_LETTERS.split(' ').map((both): Entry => [both.slice(2), { code: both.slice(0, 2) }]),
  ...LANGUAGES.flatMap((language) => namesIn(language, COUNTRY_CODES)),
  ...Object.entries(OTHER_NAMES).flatMap(([code, names]) => listed(names, { code })),
  ...REGIONS.flatMap(([code, postcodes, names]) => listed(names, { code, postcodes })),
]

const bySpelling = (entries: Entry[]): Map<string, NamedPlace> =>
  new Map(entries.map(([name, place]) => [spellingOf(name), place]))

let common: Map<string, NamedPlace> | undefined
let own: Map<string, NamedPlace> | undefined

/** The place of that name or code, in the shop's languages or in its own. */
export function placeNamed(typed: string): NamedPlace | undefined {
  const spelling = spellingOf(typed)
  if (!spelling) return undefined
  common ??= bySpelling(commonNames())
  if (common.has(spelling)) return common.get(spelling)
  // Only now, since it opens the data of a hundred languages.
  own ??= bySpelling(COUNTRY_CODES.flatMap(ownNames))
  return own.get(spelling)
}
