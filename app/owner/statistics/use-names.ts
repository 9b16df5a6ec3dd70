import { useLingui } from '@lingui/react/macro'
import { countryName } from '#domain/places/countries.ts'
import { type Breakdown, type Device, OTHERS } from '#domain/visits/statistics.ts'
import { useLanguage } from '#i18n/use-language.ts'

/** Words for the codes that the statistics hold. */
export function useNames(): Record<Breakdown | 'page', (code: string) => string> {
  const { t } = useLingui()
  const language = useLanguage()
  const devices: Record<Device, string> = {
    phone: t`Mobile phone`,
    tablet: t`Tablet`,
    desktop: t`Computer`,
    unknown: t`Unknown`,
  }
  const orOthers = (name: (code: string) => string) => (code: string) => (code === OTHERS ? t`Others` : name(code))
  return {
    page: orOthers((path) => (path === '/' ? t`Main page` : path)),
    country: (code) => (code ? countryName(code, language) : t`Unknown`),
    language: orOthers((code) => new Intl.DisplayNames(language, { type: 'language' }).of(code) ?? code),
    device: (code) => devices[code as Device],
    referrer: orOthers((site) => site || t`Direct`),
  }
}
