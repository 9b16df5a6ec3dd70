import { type ComponentProps, type ReactNode, useId, useMemo, useState } from 'react'
import { countriesIn } from '#domain/countries.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { TextField } from './field.tsx'

/** The platform's combobox, which autofill can fill: it suggests countries in the reader's language and keeps any text. */
export function CountryField(props: ComponentProps<typeof TextField>): ReactNode {
  const listId = useId()
  const language = useLanguage()
  // Naming and sorting 250 countries would hold up the form's first paint.
  const [isWanted, setWanted] = useState(false)
  const options = useMemo(
    () => isWanted && countriesIn(language).map(({ code, name }) => <option key={code} value={name} />),
    [isWanted, language],
  )
  return (
    <>
      <TextField autoComplete="country-name" list={listId} onFocus={() => setWanted(true)} {...props} />
      <datalist id={listId}>{options}</datalist>
    </>
  )
}
