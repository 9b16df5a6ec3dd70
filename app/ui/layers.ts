import { useEffectEvent, useLayoutEffect } from 'react'
import { createStore } from './store.ts'

/** How to close each thing that lies over the page, the topmost last. */
export const layers = createStore<(() => void)[]>([])

/** While it is mounted, Back calls `onBack` and stays on the page. */
export function Layer({ onBack }: { onBack(): void }): null {
  const goBack = useEffectEvent(onBack)
  useLayoutEffect(() => {
    const close = (): void => goBack()
    layers.set([...layers.get(), close])
    return () => layers.set(layers.get().filter((other) => other !== close))
  }, [])
  return null
}
