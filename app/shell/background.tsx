import { type ReactNode, useEffect } from 'react'
import { readCart } from '#data/cart.ts'
import TrackVisits from '#features/visits/track-visits.tsx'
import { deviceStatus } from '#state/device-status.ts'
import { useLive } from '#state/use-live.ts'
import { ToastRegion } from '#ui/toast-region.tsx'
import { Overlays } from './overlays.tsx'
import { keepOfflineCopy } from './service-worker.ts'
import { UpdateOffer } from './update-offer.tsx'
import { useOutbox } from './use-outbox.ts'

keepOfflineCopy()

export default function Background(): ReactNode {
  const cartLines = useLive(readCart)?.lines.length ?? 0
  useEffect(() => deviceStatus.set({ ...deviceStatus.get(), cartLines }), [cartLines])
  useOutbox()
  return (
    <>
      <Overlays />
      <ToastRegion />
      <UpdateOffer />
      <TrackVisits />
    </>
  )
}
