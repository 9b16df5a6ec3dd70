import { type Destination, territoryOf } from '../places/territory.ts'

export const SHIPPING_ZONES = [
  'mainland',
  'balearics',
  'canaries',
  'neighbours',
  'portuguese_islands',
  'eu',
  'world',
] as const
export type ShippingZone = (typeof SHIPPING_ZONES)[number]

/** What it costs to send a whole order of at most so many boxes to a zone. */
export interface ShippingRate {
  zone: ShippingZone
  upToBoxes: number
  cents: number
}

export function zoneOf(destination: Destination): ShippingZone | undefined {
  const territory = territoryOf(destination)
  if (territory.area === 'unknown') return undefined
  if (territory.area === 'excluded' && territory.state === 'ES') return 'canaries'
  if (territory.area !== 'eu') return 'world'
  if (territory.state === 'ES') return territory.postcode.startsWith('07') ? 'balearics' : 'mainland'
  if (territory.state === 'PT' && territory.region) return 'portuguese_islands'
  return ['FR', 'PT'].includes(territory.state) ? 'neighbours' : 'eu'
}

/** Null where the owner's table has no answer: a shipping rate is never guessed. */
export function shippingFor(rates: ShippingRate[], destination: Destination, boxes: number): number | null {
  const zone = zoneOf(destination)
  const fitting = rates.filter((rate) => rate.zone === zone && boxes <= rate.upToBoxes)
  return fitting.sort((a, b) => a.upToBoxes - b.upToBoxes)[0]?.cents ?? null
}
