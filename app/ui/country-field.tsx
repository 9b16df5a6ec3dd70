import { type ComponentProps, type ReactNode, useId, useMemo } from 'react'
import { countriesIn } from '#domain/countries.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { useHydrated } from '#state/use-hydrated.ts'
import { TextField } from './field.tsx'

/** The platform's combobox, which autofill can fill: it suggests countries in the reader's language and keeps any text. */
export function CountryField(props: ComponentProps<typeof TextField>): ReactNode {
  const listId = useId()
  const language = useLanguage()
  // The server's names may differ from the browser's.
  const isHydrated = useHydrated()
  const options = useMemo(
    () => isHydrated && countriesIn(language).map(({ code, name }) => <option key={code} value={name} />),
    [isHydrated, language],
  )
  return (
    <>
      <TextField autoComplete="country-name" list={listId} {...props} />
      <datalist id={listId}>{options}</datalist>
    </>
  )
}
