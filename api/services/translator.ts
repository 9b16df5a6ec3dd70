import { type I18n, type Messages, setupI18n } from '@lingui/core'
import { LANGUAGES, type Language } from '#domain/language.ts'

const CATALOGS = import.meta.glob<Messages>('../../locales/*/{mail,documents}.po', { eager: true, import: 'messages' })

function create(language: Language): I18n {
  const own = Object.entries(CATALOGS).filter(([path]) => path.includes(`/${language}/`))
  const messages = Object.assign({}, ...own.map(([, catalog]) => catalog))
  return setupI18n({ locale: language, messages: { [language]: messages } })
}

const TRANSLATORS = Object.fromEntries(LANGUAGES.map((language) => [language, create(language)]))

/** The words of e-mails and documents in one language. */
export function translatorFor(language: Language): I18n {
  return TRANSLATORS[language] as I18n
}
