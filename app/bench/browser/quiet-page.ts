import type { Browser } from '@playwright/test'
import { type Figure, inTurns, timesAsLong } from '../figure.ts'
import { dialogSays, TABLET } from './time-tap.ts'

const UNTOUCHED_MS = 5000

/** The processor time of the page's main thread, so other programs on the machine count for little. */
async function timeUntouched(browser: Browser, url: string, blocked: string[]): Promise<number[]> {
  const page = await browser.newPage({ viewport: TABLET })
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Network.enable')
  await devTools.send('Network.setBlockedURLs', { urls: blocked })
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
  await page.goto(url)
  await page.waitForTimeout(UNTOUCHED_MS)
  const { metrics } = await devTools.send('Performance.getMetrics')
  await page.close()
  return [1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN)]
}

export async function benchQuietPage(browser: Browser, urls: [string, string]): Promise<Figure[]> {
  const visits = urls.flatMap((url) => [[], ['*.js']].map((blocked) => ({ url, blocked })))
  const time = await inTurns(visits, ({ url, blocked }) => timeUntouched(browser, url, blocked))
  const what = 'Main thread of a first visit, untouched for 5 s: with / without scripts'
  return [timesAsLong(what, [time(0), time(1)], 2), timesAsLong('The same in release 1.1', [time(2), time(3)])]
}

/** The button is below the first screen. It is tapped so long after the scroll that brings it into view. */
const AIMING_MS = [500, 0]

/** From the tap, which is due at a set time however busy the page is, to the frame that paints the dialog. */
async function timeFirstCustomise(browser: Browser, url: string, aimingMs: number): Promise<number[]> {
  const page = await browser.newPage({ viewport: TABLET })
  const devTools = await page.context().newCDPSession(page)
  // A new window starts its own furniture, on the cores that the page needs.
  await page.waitForTimeout(1500)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await page.goto(url)
  const time = await page.evaluate<number>(`(async () => {
    const until = (moment) => new Promise((resolve) => setTimeout(resolve, moment - performance.now()))
    const scrollAt = performance.getEntriesByType('navigation')[0].loadEventStart + 1000
    const button = document.querySelector('article[aria-label="BC35 Mix Cup"] button')
    await until(scrollAt)
    button.scrollIntoView({ block: 'center' })
    await until(scrollAt + ${aimingMs})
    button.click()
    do await new Promise(requestAnimationFrame)
    while (!${dialogSays('Cup colour')})
    await until(0)
    return performance.now() - scrollAt - ${aimingMs}
  })()`)
  await page.close()
  return [time]
}

export async function benchFirstCustomise(browser: Browser, urls: [string, string]): Promise<Figure[]> {
  const visits = AIMING_MS.flatMap((aimingMs) => urls.map((url) => ({ url, aimingMs })))
  const time = await inTurns(visits, ({ url, aimingMs }) => timeFirstCustomise(browser, url, aimingMs))
  return AIMING_MS.map((ms, index) =>
    timesAsLong(
      `First "Customise", ${ms} ms after scrolling to it at 1 s: today / release 1.1`,
      [time(2 * index), time(2 * index + 1)],
      1,
    ),
  )
}
