/** Calendar days in Spain, as YYYY-MM-DD, both included. An end that is left out is open. */
export interface DayRange {
  from?: string | undefined
  to?: string | undefined
}

export type Device = 'phone' | 'tablet' | 'desktop' | 'unknown'

export interface Visit {
  id: string
  timestamp: string
  city: string | null
  /** An ISO 3166 code. */
  country: string | null
  path: string
  timeSpent: number
}

/** The answer to `GET /api/analytics/visits`: newest first, with the cursor of the next page. */
export interface VisitPage {
  visits: Visit[]
  /** The visits of the range whose detail is still kept. */
  total: number
  next: string | null
}

export interface PageStats {
  path: string
  totalVisits: number
  avgTimeSpent: number
  lastVisit: string
  topCountries: string[]
}

export const BREAKDOWNS = ['country', 'language', 'device', 'referrer'] as const
export type Breakdown = (typeof BREAKDOWNS)[number]

/** The name is empty for an unknown country, and for a visitor whom no other site sent. */
export interface Share {
  name: string
  visits: number
}

/** Stands for the referrers and unknown paths that came after too many different ones. */
export const OTHERS = '*'

export interface DayCount {
  day: string
  visits: number
  orders: number
}

export interface OrderStats {
  total: number
  placedOffline: number
  /** From placing an order offline to its arrival. */
  averageWaitSeconds: number
  longestWaitSeconds: number
}

/** The answer to `GET /api/analytics/stats`. Everything but `visits` covers the whole range. */
export interface Statistics extends VisitPage {
  pageStats: PageStats[]
  /** Oldest first, without the days on which nothing happened. */
  days: DayCount[]
  breakdowns: Record<Breakdown, Share[]>
  orders: OrderStats
}

export function isWithin({ from, to }: DayRange, day: string): boolean {
  return (!from || day >= from) && (!to || day <= to)
}
