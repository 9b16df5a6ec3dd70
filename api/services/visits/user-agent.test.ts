import { expect, test } from 'vitest'
import { deviceOf, isBot } from './user-agent.ts'

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.1 Safari/605.1.15'

test.each([
  [MAC, false, 'desktop'],
  [MAC, true, 'tablet'],
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/131.0 Safari/537.36', true, 'desktop'],
  ['Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Mobile/15E148', true, 'tablet'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148', true, 'phone'],
  ['Mozilla/5.0 (Linux; Android 14; K) Chrome/131.0 Safari/537.36', true, 'tablet'],
  ['Mozilla/5.0 (Linux; Android 10; CUBOT_X30) Chrome/131.0 Mobile Safari/537.36', true, 'phone'],
  ['Mozilla/5.0 (Linux; Android 10; CUBOT NOTE 20) Chrome/131.0 Mobile Safari/537.36', true, 'phone'],
  ['Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 HeadlessChrome/156.0.0.0 Safari/537.36', false, 'desktop'],
  ['', false, 'unknown'],
])('%s (touch: %s) is a person on a %s', (userAgent, hasTouch, device) => {
  expect([isBot(userAgent), deviceOf(userAgent, hasTouch)]).toEqual([false, device])
})

test.each([
  'Mozilla/5.0 (compatible; Googlebot/2.1)',
  'Mozilla/5.0 (Linux; Android 6.0.1) Chrome/131.0 Mobile Safari/537.36 (compatible; bingbot/2.0)',
  'Mozilla/5.0 (compatible; Baiduspider/2.0)',
  'python-requests/2.32.3',
  'curl/8.5.0',
  'Mozilla/5.0 (compatible; Google-Read-Aloud)',
  'facebookexternalhit/1.1',
  'Mozilla/5.0 Chrome/131.0 Mobile Safari/537.36 Chrome-Lighthouse',
])('%s is a bot', (userAgent) => {
  expect(isBot(userAgent)).toBe(true)
})
