import { fold } from '../text.ts'

export const INK_FAMILIES = [
  'neutral',
  'metallic',
  'yellow',
  'orange',
  'red',
  'pink',
  'purple',
  'blue',
  'teal',
  'green',
  'brown',
] as const
export type InkFamily = (typeof INK_FAMILIES)[number]

export interface Ink {
  name: string
  /** An approximation for screens. */
  hex: string
  family: InkFamily
}

const SWATCHES: Record<InkFamily, Record<string, string>> = {
  neutral: {
    'Black C': '#2D2926',
    'White C': '#FFFFFF',
    'Cool Gray 1 C': '#D9D9D6',
    'Cool Gray 4 C': '#BBBCBC',
    'Cool Gray 7 C': '#97999B',
    'Cool Gray 9 C': '#75787B',
    'Cool Gray 11 C': '#53565A',
    'Warm Gray 1 C': '#D7D2CB',
    'Warm Gray 4 C': '#B6ADA5',
    'Warm Gray 7 C': '#968C83',
    'Warm Gray 11 C': '#6E6259',
  },
  metallic: {
    '871 C': '#84754E',
    '877 C': '#8A8D8F',
  },
  yellow: {
    '100 C': '#F6EB61',
    'Yellow C': '#FEDD00',
    '109 C': '#FFD100',
    '116 C': '#FFCD00',
    '123 C': '#FFC72C',
    '1235 C': '#FFB81C',
    '110 C': '#DAAA00',
  },
  orange: {
    '1495 C': '#FF8F1C',
    '137 C': '#FFA300',
    '151 C': '#FF8200',
    '165 C': '#FF671F',
    'Orange 021 C': '#FE5000',
    '1585 C': '#FF6A13',
    '166 C': '#E35205',
  },
  red: {
    'Warm Red C': '#F9423A',
    'Red 032 C': '#EF3340',
    '185 C': '#E4002B',
    '485 C': '#DA291C',
    '186 C': '#C8102E',
    '187 C': '#A6192E',
    '202 C': '#862633',
  },
  pink: {
    '182 C': '#FABBCB',
    '189 C': '#F8A3BC',
    '211 C': '#F57EB6',
    '212 C': '#F04E98',
    '219 C': '#DA1884',
    'Rhodamine Red C': '#E10098',
    'Rubine Red C': '#CE0058',
  },
  purple: {
    '264 C': '#C1A7E2',
    '2577 C': '#A77BCA',
    'Purple C': '#BB29BB',
    '2592 C': '#9B26B6',
    '266 C': '#753BBD',
    'Violet C': '#440099',
    '268 C': '#582C83',
  },
  blue: {
    '290 C': '#B9D9EB',
    '298 C': '#41B6E6',
    'Process Blue C': '#0085CA',
    '285 C': '#0072CE',
    '300 C': '#005EB8',
    '286 C': '#0033A0',
    'Reflex Blue C': '#001489',
    '281 C': '#00205B',
  },
  teal: {
    '324 C': '#9CDBD9',
    '3252 C': '#2AD2C9',
    '326 C': '#00B2A9',
    '320 C': '#009CA6',
    '3272 C': '#00A499',
    '322 C': '#007377',
  },
  green: {
    '375 C': '#97D700',
    '368 C': '#78BE20',
    '361 C': '#43B02A',
    'Green C': '#00AB84',
    '355 C': '#009639',
    '348 C': '#00843D',
    '349 C': '#046A38',
  },
  brown: {
    '468 C': '#DDCBA4',
    '465 C': '#B9975B',
    '729 C': '#B58150',
    '471 C': '#B86125',
    '469 C': '#693F23',
    '476 C': '#4E3629',
  },
}

export const INKS: Ink[] = INK_FAMILIES.flatMap((family) =>
  Object.entries(SWATCHES[family]).map(([name, hex]) => ({ name, hex, family })),
)

export const QUICK_PICKS = {
  Black: 'Black C',
  White: 'White C',
  Red: '485 C',
  Blue: '285 C',
  Green: 'Green C',
  Gold: '871 C',
  Silver: '877 C',
} as const
export type QuickPick = keyof typeof QUICK_PICKS

const spelling = (name: string): string => fold(name).replaceAll(' ', '')

const BY_SPELLING = new Map(INKS.map((ink) => [spelling(ink.name), ink]))
const QUICK_BY_SPELLING = new Map(Object.entries(QUICK_PICKS).map(([pick, name]) => [spelling(pick), spelling(name)]))

/** Finds an ink by its own name or its quick pick's, whatever the case and spacing. */
export function findInk(name: string): Ink | undefined {
  const wanted = spelling(name)
  return BY_SPELLING.get(QUICK_BY_SPELLING.get(wanted) ?? wanted)
}
