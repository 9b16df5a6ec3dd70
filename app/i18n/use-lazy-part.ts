import { useState } from 'react'
import type { LazyComponent } from './lazy-with-texts.tsx'
import { useLanguage } from './use-language.ts'

/** Downloads a part before it is shown, so that a signal lost on a first visit does not cost the choices made. */
export function useLazyPart(part: Pick<LazyComponent<never>, 'preload'>): {
  state: 'idle' | 'loading' | 'ready' | 'failed'
  load(): Promise<boolean>
} {
  const language = useLanguage()
  const [state, setState] = useState<'idle' | 'loading' | 'ready' | 'failed'>('idle')
  async function load(): Promise<boolean> {
    if (state === 'ready') return true
    setState('loading')
    const hasCome = await part.preload(language).then(
      () => true,
      () => false,
    )
    setState(hasCome ? 'ready' : 'failed')
    return hasCome
  }
  return { state, load }
}
