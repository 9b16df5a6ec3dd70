import { sendNow } from '#data/outbox/courier.ts'

async function emptyOutbox(): Promise<void> {
  const { waiting, uploading } = await sendNow()
  await (waiting > 0 ? navigator.setAppBadge?.(waiting) : navigator.clearAppBadge?.())?.catch(() => undefined)
  if (waiting + uploading > 0) throw new Error('The outbox is not empty, so the browser should try again')
}

self.addEventListener('sync', (event) => (event as ExtendableEvent).waitUntil(emptyOutbox()))
