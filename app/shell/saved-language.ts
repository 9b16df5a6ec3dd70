import { type Language, toLanguage } from '#domain/language.ts'

export const LANGUAGE_KEY = 'language'

// Storage throws where the browser blocks it; the address still carries the language.

export function savedLanguage(): Language {
  try {
    return toLanguage(localStorage.getItem(LANGUAGE_KEY))
  } catch {
    return 'en'
  }
}

export function saveLanguage(language: Language): void {
  try {
    localStorage.setItem(LANGUAGE_KEY, language)
  } catch {}
}
