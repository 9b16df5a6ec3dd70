import { findChromium, QUIET_FLAGS } from '../tooling/find-chromium.mjs'
import { expect, test } from './support/fixtures.ts'

// The headless shell has no Background Sync.
test.use({ launchOptions: { channel: 'chromium', executablePath: findChromium(), args: QUIET_FLAGS } })

test('where the browser can, it sends a waiting order with no tab of the shop open', async ({
  shop,
  buyer,
  context,
}) => {
  await buyer.opensShopUntilReadyOffline()
  const registration = "navigator.serviceWorker.getRegistration('/assets/outbox/')"
  await expect.poll(() => context.serviceWorkers().length).toBe(2)
  await shop.stop()
  await buyer.addsCups()
  await buyer.checksOut()
  await expect.poll(() => buyer.page.evaluate(`${registration}.then(({ sync }) => sync.getTags())`)).toEqual(['outbox'])

  const devTools = await context.newCDPSession(buyer.page)
  const registrations = []
  devTools.on('ServiceWorker.workerRegistrationUpdated', (update) => registrations.push(...update.registrations))
  await devTools.send('ServiceWorker.enable')
  const syncing = () => registrations.find(({ scopeURL }) => scopeURL.endsWith('/outbox/'))
  await expect.poll(syncing).toBeDefined()
  await buyer.page.goto('about:blank')
  await shop.start()
  // The browser's own next try is minutes away.
  const { registrationId } = syncing()
  await devTools.send('ServiceWorker.dispatchSyncEvent', {
    origin: shop.url,
    registrationId,
    tag: 'outbox',
    lastChance: false,
  })
  await expect.poll(() => shop.orders()).toHaveLength(1)
})
