import { useEffectEvent, useLayoutEffect, useRef } from 'react'
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom'
import { layers } from '#ui/layers.ts'
import { entryOf } from './history-entry.ts'

/**
 * Gives each layer an entry in the history, for Back to use up. A layer that closes in another way leaves its entry,
 * since going back takes time and would race with a link. The next layer reuses it, or Back passes over it.
 */
export function useBackClosesLayers(): void {
  const navigate = useNavigate()
  const here = useLocation()
  const isTraversal = useNavigationType() === 'POP'
  const entry = useRef(entryOf(here))

  const addEntries = useEffectEvent(() => {
    // The address is read afresh, since the router may not have rendered the last change yet.
    const { pathname, search, hash } = location
    while (entry.current.depth < layers.get().length) {
      entry.current = { ...entry.current, depth: entry.current.depth + 1 }
      void navigate({ pathname, search, hash }, { state: { ...here.state, layer: entry.current } })
    }
  })

  const follow = useEffectEvent(() => {
    const left = entry.current
    entry.current = entryOf(here)
    const step = Math.sign(entry.current.depth - left.depth)
    if (!isTraversal || left.page !== entry.current.page || step === 0) return
    const closeTop = layers.get().at(-1)
    if (!closeTop) void navigate(step)
    else if (step < 0) closeTop()
  })

  useLayoutEffect(() => {
    // By then the layers that this render closes have gone.
    const addSoon = (): void => queueMicrotask(() => addEntries())
    follow()
    addSoon()
    return layers.subscribe(addSoon)
  }, [here])
}
