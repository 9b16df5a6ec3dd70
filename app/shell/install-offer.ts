import { installApp } from '#device/device-status.ts'
import { isIosBrowserTab } from '#device/platform.ts'
import { openOverlay } from '#shop/overlay.ts'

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
