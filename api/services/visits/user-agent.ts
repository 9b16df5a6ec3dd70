import { isbot } from 'isbot'
import type { Device } from '#domain/visits/statistics.ts'

/** Programs that say what they are. A browser without a window runs the shop as any other does, so it counts. */
export function isBot(userAgent: string): boolean {
  return isbot(userAgent.replace('HeadlessChrome/', 'Chrome/'))
}

export function deviceOf(userAgent: string, hasTouch: boolean): Device {
  if (/ipad|tablet|silk/i.test(userAgent) || (hasTouch && /macintosh/i.test(userAgent))) return 'tablet'
  if (/mobi|iphone/i.test(userAgent)) return 'phone'
  if (/android/i.test(userAgent)) return 'tablet'
  return /windows|macintosh|linux|cros/i.test(userAgent) ? 'desktop' : 'unknown'
}
