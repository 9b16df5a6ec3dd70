import { LinguiContext } from '@lingui/react'
import { type ReactNode, use, useMemo } from 'react'
import type { Language } from '#domain/language.ts'
import { I18N, loadTexts } from './texts.ts'

/** Lingui's own provider follows a change of language one render late; this one changes with the address. */
export function LanguageProvider({ language, children }: { language: Language; children: ReactNode }): ReactNode {
  use(loadTexts(language, 'core'))
  const context = useMemo(() => ({ i18n: I18N[language], _: I18N[language].t }), [language])
  return <LinguiContext value={context}>{children}</LinguiContext>
}
