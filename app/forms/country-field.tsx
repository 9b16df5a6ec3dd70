import { useLingui } from '@lingui/react/macro'
import type { ComponentProps, ReactNode } from 'react'
import { LIMITS } from '#domain/limits.ts'
import { countryName } from '#domain/places/countries.ts'
import { readCountry } from '#domain/places/read-country.ts'
import { suggestCountries } from '#domain/places/suggest-countries.ts'
import { clipLine, fold } from '#domain/text.ts'
import { useLanguage } from '#i18n/use-language.ts'
import type { TextField } from '#ui/field.tsx'
import { SuggestingField } from '#ui/suggesting-field.tsx'

type Props = ComponentProps<typeof TextField> & { value: string; postcode?: string }

/** Suggests countries in the reader's language, says which one it understood, and keeps any text. */
export function CountryField({ postcode, ...props }: Props): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()

  function understanding(typed: string): string | undefined {
    const reading = readCountry(typed, postcode)
    if (!reading) return undefined
    const country = countryName(reading.code, language)
    if (reading.isDoubtful) return t`${country}? Please check the postcode, and write the country's name in full.`
    return fold(country) === fold(typed) ? undefined : t`Understood as: ${country}`
  }

  return (
    <SuggestingField
      autoComplete="country-name"
      hint={understanding(clipLine(props.value, LIMITS.lineCharacters))}
      suggest={(typed) => suggestCountries(typed, language)}
      {...props}
    />
  )
}
