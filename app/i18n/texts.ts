import { type I18n, type Messages, setupI18n } from '@lingui/core'
import { LANGUAGES, type Language } from '#domain/language.ts'
import { loadOnce } from './load-once.ts'

const CATALOGS = import.meta.glob<Messages>(['../../locales/*/*.po', '!**/{mail,documents}.po'], { import: 'messages' })

/** One instance a language, so that the server can render several languages at once. */
export const I18N = Object.fromEntries(
  LANGUAGES.map((locale) => [locale, setupI18n({ locale, messages: { [locale]: {} } })]),
) as Record<Language, I18n>

const loaders = new Map<string, () => Promise<void>>()

/** Loads one area's catalog, as `lingui.config.ts` divides them. */
export function loadTexts(language: Language, area: string): Promise<void> {
  const file = `../../locales/${language}/${area}.po`
  const load =
    loaders.get(file) ?? loadOnce(async () => I18N[language].load(language, (await CATALOGS[file]?.()) ?? {}))
  loaders.set(file, load)
  return load()
}
