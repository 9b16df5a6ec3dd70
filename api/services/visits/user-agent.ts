import type { Device } from '#domain/statistics.ts'

/** Programs that say what they are. Cubot makes phones. */
const BOT =
  /(?<!cu)bot(\b|_)|crawl|spider|slurp|lighthouse|pagespeed|externalhit|inspectiontool|googleother|preview|pingdom|uptime|phantomjs|\+https?:/i

export function isBot(userAgent: string): boolean {
  return BOT.test(userAgent)
}

export function deviceOf(userAgent: string, hasTouch: boolean): Device {
  if (/ipad|tablet|silk/i.test(userAgent) || (hasTouch && /macintosh/i.test(userAgent))) return 'tablet'
  if (/mobi|iphone/i.test(userAgent)) return 'phone'
  if (/android/i.test(userAgent)) return 'tablet'
  return /windows|macintosh|linux|cros/i.test(userAgent) ? 'desktop' : 'unknown'
}
