import { useLingui } from '@lingui/react/macro'
import { useEffect, useEffectEvent, useState } from 'react'
import { DataError } from '#data/data-error.ts'
import { MOST_SAVED_DESIGNS } from '#data/designs.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { Design } from '#domain/design/design.ts'
import { toast } from '#ui/toast.ts'
import { DesignKeeper } from './design-keeper.ts'

const PAUSE_MS = 1500

export interface Keeping {
  keeper: DesignKeeper
  /** Keeps the present design. What comes next must not take its place. */
  startAnother(next: Design | undefined): void
}

/** Keeps the design that is being worked on among the device's designs: at each pause, and when the dialog closes. */
export function useKeptDesign(design: Design | undefined): Keeping {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  function tell(error: unknown): void {
    const [title, most] = [t`The design was not added to your saved designs`, MOST_SAVED_DESIGNS]
    if (!(error instanceof DataError && error.code === 'invalid')) toastFailure(title, error)
    else toast({ variant: 'destructive', title, description: t`This device holds ${most} designs. Delete one first.` })
  }
  const [keeper, setKeeper] = useState(() => new DesignKeeper(design, tell))

  const keep = useEffectEvent(() => void keeper.keepIfChanged(design))
  useEffect(() => {
    const timer = design && setTimeout(() => keep(), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [design])
  useEffect(() => () => keep(), [])

  return {
    keeper,
    startAnother(next) {
      void keeper.keepIfChanged(design)
      setKeeper(new DesignKeeper(next, tell))
    },
  }
}
