import type { Language } from '../language.ts'
import { fold } from '../text.ts'
import { countriesIn } from './countries.ts'
import { placeNamed } from './country-names.ts'
import { MEMBER_STATES } from './territory.ts'

const MOST_SUGGESTIONS = 5

const isInEu = (code: string): boolean => MEMBER_STATES.includes(code)

/** Names that begin with the text, then the country that it names in other words, then names with a word that does. */
export function suggestCountries(typed: string, language: Language): string[] {
  const start = fold(typed)
  if (!start) return []
  // The list is short, and most buyers are in the EU.
  const countries = countriesIn(language).toSorted((a, b) => Number(isInEu(b.code)) - Number(isInEu(a.code)))
  const meant = placeNamed(typed)?.code
  const matches = new Set([
    ...countries.filter(({ name }) => fold(name).startsWith(start)),
    ...countries.filter(({ code }) => code === meant),
    ...countries.filter(({ name }) => fold(name).replaceAll('-', ' ').includes(` ${start}`)),
  ])
  const names = [...matches].slice(0, MOST_SUGGESTIONS).map(({ name }) => name)
  return names.length === 1 && names[0] === typed ? [] : names
}
