import { benchBrowser } from './browser/bench-browser.ts'
import { benchCost, benchServer } from './server/bench-server.ts'

/** `npm run bench -- browser`, `-- server` or `-- cost` runs one part. */
const parts = { browser: benchBrowser, server: benchServer, cost: benchCost }
const wanted = process.argv.slice(2)

for (const [name, bench] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) await bench()
}
