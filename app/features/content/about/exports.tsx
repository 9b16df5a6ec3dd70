import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { FORMAT_LOCALES } from '#domain/language.ts'
import { countryName } from '#domain/places/countries.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { Heading } from '#ui/heading.tsx'
import { Split } from '../layout/split.tsx'
import { Signpost } from '../pictures/signpost.tsx'

const EXPORT_COUNTRIES = ['BE', 'FR', 'IT', 'EE', 'CL', 'MN']

export function Exports(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const names = EXPORT_COUNTRIES.map((code) => countryName(code, language))
  const countries = new Intl.ListFormat(FORMAT_LOCALES[language]).format(names)
  return (
    <Split pictureSide="start" picture={<Signpost places={names} />}>
      <Heading eyebrow={t`Exports`} title={t`Made in Europe, raised much further away`}>
        <Trans>Production never leaves Europe, but our cups do. We export to these countries: {countries}.</Trans>
      </Heading>
    </Split>
  )
}
