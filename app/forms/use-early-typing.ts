import { useEffectEvent, useLayoutEffect, useState } from 'react'
import { howPageLoaded } from '#device/page-load.ts'
import { useHydrated } from '#ui/use-hydrated.ts'

/** Reports what was typed or autofilled into a prerendered form before its script arrived, which React would wipe. */
export function useEarlyTyping<Values extends object>(empty: Values, onFound: (typed: Partial<Values>) => void): void {
  const [wasPrerendered] = useState(!useHydrated())
  const look = useEffectEvent(() => {
    const typed = Object.entries(empty).flatMap(([name, prerendered]) => {
      const value = document.querySelector<HTMLInputElement>(`main [name="${name}"]`)?.value ?? prerendered
      return value === prerendered ? [] : [[name, value]]
    })
    if (typed.length > 0) onFound(Object.fromEntries(typed))
  })
  useLayoutEffect(() => {
    // After Back it is the browser that fills the fields, with what the last person typed.
    if (wasPrerendered && howPageLoaded() !== 'back_forward') look()
  }, [wasPrerendered])
}
