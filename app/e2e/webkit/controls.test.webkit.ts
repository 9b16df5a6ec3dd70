import { readFile } from 'node:fs/promises'
import sharp from 'sharp'
import { expect, test } from './fixtures.ts'

const BRAND_GREEN = [0x0d, 0x4a, 0x35]

test("a slider's thumb is green, and an empty date looks empty", async ({ webkit, buyer }, testInfo) => {
  await webkit.goto('/')
  await buyer.customises()
  await buyer.dialog.find('summary, button', 'Add your logo or text').click()
  await buyer.dialog.button('Deposit').click()
  await buyer.dialog.find('summary', 'Fine-tune').click()
  const rotation = buyer.dialog.find('div', 'Rotation').find('[type=range]')
  async function thumbColour() {
    // The mark starts unturned, so the thumb is in the middle. This spot is on it, above the track.
    const spot = await rotation.evaluate((slider: Element) => {
      const { x, y, width, height } = slider.getBoundingClientRect()
      return { left: Math.round(x + width / 2), top: Math.round(y + height / 2 - 6), width: 1, height: 1 }
    })
    const picture = testInfo.outputPath('slider.png')
    await webkit.screenshot(picture)
    return [
      ...(await sharp(await readFile(picture))
        .extract(spot)
        .removeAlpha()
        .raw()
        .toBuffer()),
    ]
  }
  await expect.poll(thumbColour).toEqual(BRAND_GREEN)

  await buyer.dialog.button('Done').click()
  await buyer.addsToCart()
  await buyer.opensCheckout()
  const date = buyer.dialog.find('[type=date]')
  const drawnOver = () => date.evaluate((input: Element) => getComputedStyle(input, '::before').content)
  expect(await drawnOver()).toMatch(/dd\/mm\/yyyy|placeholder/)
  await date.evaluate((input: HTMLInputElement) => {
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set?.call(input, '2099-06-01')
    input.dispatchEvent(new Event('input', { bubbles: true }))
  })
  await expect.poll(drawnOver).not.toMatch(/dd\/mm\/yyyy|placeholder/)
})
