import { installApp } from '#state/device-status.ts'
import { openOverlay } from '#state/overlay.ts'
import { isIosBrowserTab } from '#state/platform.ts'

export function watchInstallOffer(): void {
  // iOS makes no offer; there the button explains the steps.
  if (isIosBrowserTab()) installApp.set(() => openOverlay({ kind: 'install-help' }))
  addEventListener('appinstalled', () => installApp.set(undefined))
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault()
    installApp.set(() => {
      installApp.set(undefined)
      void (offer as Event & { prompt(): Promise<void> }).prompt()
    })
  })
}
