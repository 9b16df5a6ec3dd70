import type { Language } from '#domain/language.ts'

export const LANGUAGE_KEY = 'language'

export function saveLanguage(language: Language): void {
  // Storage throws where the browser blocks it; the address still carries the language.
  try {
    localStorage.setItem(LANGUAGE_KEY, language)
  } catch {}
}
