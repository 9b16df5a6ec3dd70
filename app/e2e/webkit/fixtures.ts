import { test as base, expect } from '../support/fixtures.ts'

import { WebKitBuyer } from './buyer.ts'
import { WebKit } from './driver/webkit.ts'

const UNCAUGHT_ERROR = /CONSOLE JS ERROR/
/** WebKit's own notes of a request that found no server, or that a navigation cut short. */
const FAILED_REQUEST = /due to access control checks|Could not connect|Connection refused/

export const test = base.extend<{ webkit: WebKit; buyer: WebKitBuyer }>({
  // In place of the check that watches Chromium.
  faults: async ({ webkit }, use) => {
    await use([])
    expect(webkit.log.filter((line) => UNCAUGHT_ERROR.test(line) && !FAILED_REQUEST.test(line))).toEqual([])
  },
  webkit: async ({ shop }, use, testInfo) => {
    const webkit = new WebKit(shop.url)
    try {
      await webkit.start()
      await use(webkit)
      if (testInfo.status !== testInfo.expectedStatus) {
        console.log(webkit.log.join('\n'))
        await webkit.screenshot(testInfo.outputPath('failure.png'))
      }
    } finally {
      await webkit.dispose()
    }
  },
  buyer: ({ webkit }, use) => use(new WebKitBuyer(webkit)),
})

export { expect }
