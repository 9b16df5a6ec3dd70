export const LANGUAGES = ['en', 'es', 'fr', 'de', 'it'] as const
export type Language = (typeof LANGUAGES)[number]

/** The region decides how money and dates are written: day first and euros, in English too. */
export const FORMAT_LOCALES: Record<Language, string> = {
  en: 'en-IE',
  es: 'es-ES',
  fr: 'fr-FR',
  de: 'de-DE',
  it: 'it-IT',
}

export function toLanguage(value: unknown): Language {
  const code = String(value).trim().toLowerCase().split(/[-_]/)[0]
  return LANGUAGES.find((language) => language === code) ?? 'en'
}
