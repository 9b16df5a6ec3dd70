import { SHIPPING_ZONES, type ShippingRate } from '#domain/billing/shipping.ts'
import { boxChoicesOf, isCup, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import { CUP_COLORS, HOLDER_COUNTS, HOLDERS } from '#domain/catalog/cup-options.ts'
import { QUICK_PICKS } from '#domain/catalog/inks.ts'
import { DAY_MS } from '#domain/days.ts'
import type { Company } from '#domain/site/snapshot.ts'

/** Picks from a list, the same way on every run. */
export type Picker = <Item>(items: readonly Item[]) => Item

export function seededPick(seed = 1): Picker {
  let state = seed
  return <Item>(items: readonly Item[]): Item => {
    state = (state * 48_271) % 2_147_483_647
    return items[Math.floor((state / 2_147_483_647) * items.length)] as Item
  }
}

const PLACES = [
  { language: 'es', country: 'España', city: 'Valencia', postcode: '46001' },
  { language: 'es', country: 'España', city: 'Bilbao', postcode: '48001' },
  { language: 'es', country: 'España', city: 'Madrid', postcode: '28001' },
  { language: 'fr', country: 'France', city: 'Lyon', postcode: '69001' },
  { language: 'fr', country: 'Belgique', city: 'Liège', postcode: '4000' },
  { language: 'de', country: 'Deutschland', city: 'Leipzig', postcode: '04109' },
  { language: 'it', country: 'Italia', city: 'Bologna', postcode: '40121' },
  { language: 'en', country: 'Estonia', city: 'Tallinn', postcode: '10111' },
] as const

const BUSINESSES = ['Festival', 'Hotel', 'Arena', 'Bar', 'Fair', 'Club']

export function sampleLine(pick: Picker, product: Product = pick(PRODUCTS.filter(isCup))): object {
  return {
    productId: product.id,
    quantity: pick(boxChoicesOf(product)),
    cupColor: pick(CUP_COLORS),
    inkColor: pick(Object.values(QUICK_PICKS)),
    holder: pick(['none', 'none', ...HOLDERS]),
    holdersPerBox: pick(HOLDER_COUNTS),
  }
}

/** The body of an order that arrives at the given moment. */
export function sampleOrder(pick: Picker, number: number, receivedAt: Date): object {
  const waitedMinutes = pick([0, 0, 0, 0, 12, 95, 600])
  const placedAt = receivedAt.getTime() - waitedMinutes * 60_000
  return {
    ...pick(PLACES),
    name: `Sample Buyer ${number}`,
    email: `buyer${number}@example.org`,
    businessName: `Sample ${pick(BUSINESSES)} ${number}`,
    address: `${number} Sample Street`,
    phone: '+34 600 000 000',
    items: Array.from({ length: pick([1, 1, 2, 3]) }, () => sampleLine(pick)),
    discountCode: pick(['', '', 'SAVE20']),
    eventDate: pick(['', ...[35, 60, 90].map((days) => new Date(placedAt + days * DAY_MS).toJSON().slice(0, 10))]),
    reference: `ORD-${placedAt}`,
    placedAt,
    placedOffline: waitedMinutes > 0,
  }
}

export const SAMPLE_COMPANY: Company = {
  legalName: 'Sample Company (demo)',
  taxId: 'SAMPLE',
  address: '1 Sample Street, Sample City, Spain',
  phone: '+34 600 000 000',
  email: 'shop@example.org',
}

/** Its check digits are right, and no bank has its code. */
export const SAMPLE_BANK = { name: 'Sample Bank (demo)', iban: 'ES8200000000000000000000', bic: '' }

export const SAMPLE_SHIPPING: ShippingRate[] = SHIPPING_ZONES.flatMap((zone, distance) =>
  [5, 15, 50, 200].map((upToBoxes) => ({ zone, upToBoxes, cents: 2000 + upToBoxes * (400 + 100 * distance) })),
)

const SENDER = { name: 'Sample Sender', email: 'sender@example.org', company: 'Sample Venue', country: 'France' }

export const SAMPLE_MESSAGES = [
  { ...SENDER, message: 'This is a sample message. Can you collect and wash our cups after the event?' },
  {
    ...SENDER,
    company: '',
    language: 'it',
    subject: 'Messaggio di esempio',
    message: 'Quali sono i tempi di consegna?',
  },
  { ...SENDER, kind: 'quote', product: 'Bullcup55', units: 20_000, message: 'This is a sample request for a quote.' },
]
