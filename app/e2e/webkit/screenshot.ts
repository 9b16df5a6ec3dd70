// Saves a page as WebKit draws it: `npx tsx app/e2e/webkit/screenshot.ts URL FILE.png [360x740]`.
import { WebKit } from './driver/webkit.ts'

const [url, file, size = '820x1180'] = process.argv.slice(2)
if (!url || !file) throw new Error('Give the address of a page, and the PNG file to write.')
const [width, height] = size.split('x').map(Number)

const browser = new WebKit(url, { width, height })
try {
  await browser.start()
  await browser.goto(url)
  await browser.evaluate(() => document.fonts.ready.then(() => true))
  await browser.screenshot(file)
} finally {
  await browser.dispose()
}
