import type { Identity } from '../../store/identity.ts'

/**
 * A number such as BC-2026-00042. A restore forgets the numbers issued since its backup,
 * so for the rest of that year new ones end in the restore's series and cannot equal a forgotten one.
 */
export function numberOf(prefix: string, sequence: number, at: string, { restored }: Identity): string {
  const year = at.slice(0, 4)
  const series = restored?.at.startsWith(year) ? `-${restored.series}` : ''
  return `${prefix}-${year}-${String(sequence).padStart(5, '0')}${series}`
}
