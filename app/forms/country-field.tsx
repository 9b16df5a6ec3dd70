import type { ComponentProps, ReactNode } from 'react'
import { suggestCountries } from '#domain/places/suggest-countries.ts'
import { useLanguage } from '#i18n/use-language.ts'
import type { TextField } from '#ui/field.tsx'
import { SuggestingField } from '#ui/suggesting-field.tsx'

/** Suggests countries in the reader's language, and keeps any text. */
export function CountryField(props: ComponentProps<typeof TextField>): ReactNode {
  const language = useLanguage()
  return (
    <SuggestingField autoComplete="country-name" suggest={(typed) => suggestCountries(typed, language)} {...props} />
  )
}
