import * as v from 'valibot'
import { moment, text, whole } from '../plain.ts'

/** Calendar days in Spain, as YYYY-MM-DD, both included. An end that is left out is open. */
export interface DayRange {
  from?: string | undefined
  to?: string | undefined
}

const DEVICES = ['phone', 'tablet', 'desktop', 'unknown'] as const
export type Device = (typeof DEVICES)[number]

export const storedVisitSchema = v.object({
  id: text,
  timestamp: moment,
  city: v.nullable(text),
  /** An ISO 3166 code. */
  country: v.nullable(text),
  path: text,
  timeSpent: whole,
  device: v.picklist(DEVICES),
  /** The site that sent the visitor: empty for none, null for a step within the shop. */
  referrer: v.nullable(text),
})
export type Visit = v.InferOutput<typeof storedVisitSchema>

/** Newest first, with the cursor of the next page. */
export const visitPageSchema = v.object({
  visits: v.array(storedVisitSchema),
  /** The visits of the range whose detail is still kept. */
  total: whole,
  next: v.nullable(text),
})
export type VisitPage = v.InferOutput<typeof visitPageSchema>

const pageStatsSchema = v.object({
  path: text,
  totalVisits: whole,
  avgTimeSpent: v.number(),
  lastVisit: moment,
  topCountries: v.array(text),
})
export type PageStats = v.InferOutput<typeof pageStatsSchema>

export const BREAKDOWNS = ['country', 'language', 'device', 'referrer'] as const
export type Breakdown = (typeof BREAKDOWNS)[number]

/** The name is empty for an unknown country, and for a visitor whom no other site sent. */
const shareSchema = v.object({ name: text, visits: whole })
export type Share = v.InferOutput<typeof shareSchema>

/** Stands for the referrers and unknown paths that came after too many different ones. */
export const OTHERS = '*'

const dayCountSchema = v.object({ day: text, visits: whole, orders: whole })
export type DayCount = v.InferOutput<typeof dayCountSchema>

const orderStatsSchema = v.object({
  total: whole,
  placedOffline: whole,
  /** From placing an order offline to its arrival. */
  averageWaitSeconds: v.number(),
  longestWaitSeconds: v.number(),
})
export type OrderStats = v.InferOutput<typeof orderStatsSchema>

/** Everything but `visits` covers the whole range. */
export const statisticsSchema = v.object({
  ...visitPageSchema.entries,
  pageStats: v.array(pageStatsSchema),
  /** Oldest first, without the days on which nothing happened. */
  days: v.array(dayCountSchema),
  breakdowns: v.object(v.entriesFromList(BREAKDOWNS, v.array(shareSchema))),
  orders: orderStatsSchema,
})
export type Statistics = v.InferOutput<typeof statisticsSchema>

export function isWithin({ from, to }: DayRange, day: string): boolean {
  return (!from || day >= from) && (!to || day <= to)
}
