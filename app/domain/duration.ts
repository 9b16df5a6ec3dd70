import { FORMAT_LOCALES, type Language } from './language.ts'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const

/** A length of time in its two largest units, such as "2 mins 30 secs". */
export function formatDuration(seconds: number, language: Language): string {
  const say = (count: number, unit: string): string =>
    count.toLocaleString(FORMAT_LOCALES[language], { style: 'unit', unit }).replace(' ', '\u00a0')
  const place = UNITS.findIndex(([, size]) => seconds >= size)
  const [large, small] = place < 0 ? [] : UNITS.slice(place)
  if (!large || !small) return say(Math.round(seconds), 'second')
  const rounded = Math.round(seconds / small[1]) * small[1]
  const rest = (rounded % large[1]) / small[1]
  return [say(Math.floor(rounded / large[1]), large[0]), ...(rest ? [say(rest, small[0])] : [])].join(' ')
}
