import { DAY_MS } from '#domain/days.ts'
import { FORMAT_LOCALES } from '#domain/language.ts'
import { useLanguage } from '#i18n/use-language.ts'

const PLAINLY_NEAR_MS = 150 * DAY_MS

/** Words a calendar day briefly: with its year only where that could be mistaken. */
export function useShortDay(): (day: string) => string {
  const locale = FORMAT_LOCALES[useLanguage()]
  return (day) => {
    const year = Math.abs(Date.parse(day) - Date.now()) > PLAINLY_NEAR_MS ? 'numeric' : undefined
    return new Date(day).toLocaleDateString(locale, { day: 'numeric', month: 'short', year, timeZone: 'UTC' })
  }
}
