import { benchBrowser } from './browser/bench-browser.ts'
import { benchServer } from './server/bench-server.ts'

/** `npm run bench -- browser` or `-- server` runs one half. */
const halves = { browser: benchBrowser, server: benchServer }
const wanted = process.argv.slice(2)

for (const [name, bench] of Object.entries(halves)) {
  if (wanted.length === 0 || wanted.includes(name)) await bench()
}
