import { DAY_MS } from '../days.ts'
import type { Submission } from './records.ts'

/** What seems to have waited longer came from a device whose clock was wrong. */
const LONGEST_CREDIBLE_WAIT_MS = 2 * 366 * DAY_MS

/** The moment by which the statistics, the sales, the lists and the workbook all date an order. */
export function countedAt({ placedAt, receivedAt }: Pick<Submission, 'placedAt' | 'receivedAt'>): string {
  return Date.parse(receivedAt) - Date.parse(placedAt) <= LONGEST_CREDIBLE_WAIT_MS ? placedAt : receivedAt
}
