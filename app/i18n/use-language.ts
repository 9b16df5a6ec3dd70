import { useLingui } from '@lingui/react'
import { type Formats, formatsFor } from '#domain/formats.ts'
import type { Language } from '#domain/language.ts'

export function useLanguage(): Language {
  return useLingui().i18n.locale as Language
}

export function useFormats(): Formats {
  return formatsFor(useLanguage())
}
