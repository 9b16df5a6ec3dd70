import { type ComponentType, type ReactNode, use } from 'react'
import type { Language } from '#domain/language.ts'
import { loadOnce } from './load-once.ts'
import { loadTexts } from './texts.ts'
import { useLanguage } from './use-language.ts'

export type LazyComponent<Props> = ((props: Props) => ReactNode) & { preload(language: Language): Promise<unknown> }

/** Like React's `lazy`, and also waits for the component's catalogs in the current language. */
export function lazyWithTexts<Props extends object>(
  importComponent: () => Promise<{ default: ComponentType<Props> }>,
  ...areas: string[]
): LazyComponent<Props> {
  const loadCode = loadOnce(importComponent)
  const loadAreas = (language: Language): Promise<void>[] => areas.map((area) => loadTexts(language, area))

  function Lazy(props: Props): ReactNode {
    const texts = loadAreas(useLanguage())
    const { default: Component } = use(loadCode())
    for (const loading of texts) use(loading)
    return <Component {...props} />
  }
  Lazy.preload = (language: Language): Promise<unknown> => Promise.all([loadCode(), ...loadAreas(language)])
  return Lazy
}
