import { Combobox as Ark, createListCollection } from '@ark-ui/react/combobox'
import { type ReactNode, useMemo, useState } from 'react'
import { type Country, countriesIn, countryCodeOf } from '#domain/countries.ts'
import { fold } from '#domain/text.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { control, Field, type FieldProps } from './field.tsx'

const SUGGESTIONS = 6

function suggest(countries: Country[], typed: string): string[] {
  const wanted = fold(typed)
  const code = countryCodeOf(typed)
  const position = (country: Country): number => fold(country.name).indexOf(wanted)
  const rank = (country: Country): number => (country.code === code ? 0 : position(country) === 0 ? 1 : 2)
  return countries
    .filter((country) => country.code === code || position(country) >= 0)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, SUGGESTIONS)
    .map((country) => country.name)
}

const list = css({
  position: 'absolute',
  top: '100%',
  insetInline: '0',
  zIndex: 'popover',
  marginTop: '1',
  padding: '1',
  background: 'surface',
  border: '1px solid {colors.edge}',
  borderRadius: 'md',
  boxShadow: 'raised',
})
const option = css({
  display: 'flex',
  alignItems: 'center',
  minHeight: '11',
  paddingInline: '2.5',
  borderRadius: 'sm',
  cursor: 'pointer',
  _highlighted: { background: 'brand.soft' },
})

interface Props extends FieldProps {
  name: string
  value: string
  onChange(value: string): void
}

/** Suggests countries in the reader's language, and keeps whatever is typed. */
export function CountryField({ name, value, onChange, ...field }: Props): ReactNode {
  const language = useLanguage()
  const [isAsked, setAsked] = useState(false)
  const countries = useMemo(() => (isAsked ? countriesIn(language) : []), [isAsked, language])
  const names = isAsked ? suggest(countries, value) : []
  // A name typed in full needs no list over the next field.
  const isOpen = names.length > 0 && !names.includes(value)
  return (
    <Field {...field}>
      <Ark.Root
        collection={createListCollection({ items: names })}
        name={name}
        allowCustomValue
        selectionBehavior="preserve"
        inputValue={value}
        value={[]}
        onInputValueChange={(change) => change.reason === 'input-change' && onChange(change.inputValue)}
        onValueChange={(change) => change.value[0] && onChange(change.value[0])}
        open={isOpen}
        onOpenChange={(change) => setAsked(change.open)}
        className={css({ position: 'relative' })}
      >
        <Ark.Control>
          <Ark.Input className={control} autoComplete="country-name" onBlur={() => setAsked(false)} />
        </Ark.Control>
        <Ark.Content className={list}>
          {names.map((country) => (
            <Ark.Item key={country} item={country} className={option}>
              {country}
            </Ark.Item>
          ))}
        </Ark.Content>
      </Ark.Root>
    </Field>
  )
}
