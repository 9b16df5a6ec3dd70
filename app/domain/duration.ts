import { FORMAT_LOCALES, type Language } from './language.ts'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** A length of time, in the largest unit of which it has at least two. */
export function formatDuration(seconds: number, language: Language): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1]
  return Math.round(seconds / size).toLocaleString(FORMAT_LOCALES[language], { style: 'unit', unit })
}
