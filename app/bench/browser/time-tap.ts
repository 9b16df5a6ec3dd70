import type { Locator } from '@playwright/test'

export interface TapTimes {
  /** Until the first frame in which the page has changed. */
  answerMs: number
  /** Until the frame that paints the result. */
  resultMs: number
}

export const TABLET = { width: 820, height: 1180 }

const LONGEST_WAIT_MS = 30_000

/** Times a tap inside the page, at a quarter of the processor's speed. `isShown` is an expression for the page. */
export async function timeTap(target: Locator, isShown: string): Promise<TapTimes> {
  const page = target.page()
  const devTools = await page.context().newCDPSession(page)
  await target.evaluate((element) => Object.assign(window, { tapped: element }))
  await page.waitForTimeout(500)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const times = await page.evaluate<TapTimes>(`(async () => {
    const start = performance.now()
    const paintedOnce = (isSo) => new Promise((resolve, reject) => {
      const look = () => {
        // A timer would wait behind those that are due already, whose work comes after the paint.
        if (isSo()) scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' })
        else if (performance.now() - start < ${LONGEST_WAIT_MS}) requestAnimationFrame(look)
        else reject(new Error('The tap had no result'))
      }
      requestAnimationFrame(look)
    })
    let hasChanged = false
    const changes = new MutationObserver(() => changes.disconnect(hasChanged = true))
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
    tapped.click()
    const [answerMs, resultMs] = await Promise.all([paintedOnce(() => hasChanged), paintedOnce(() => ${isShown})])
    return { answerMs, resultMs }
  })()`)
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await devTools.detach()
  return times
}

export const dialogSays = (text: string): string =>
  `document.querySelector('[role=dialog]')?.textContent.includes(${JSON.stringify(text)})`
