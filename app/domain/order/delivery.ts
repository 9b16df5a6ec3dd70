import type { Destination } from '../places/territory.ts'

export interface Address extends Destination {
  address: string
  city: string
}

/** `deliveryAddress` is the free text that the first release asked for, and that installed apps may still send. */
interface Addressed {
  delivery?: Address | undefined
  deliveryAddress: string
}

export const NO_ADDRESS: Address = { address: '', city: '', postcode: '', country: '' }

export const addressLine = ({ address, postcode, city, country }: Address): string =>
  `${address}, ${postcode} ${city}, ${country}`

/** The place that VAT and shipping follow. */
export function destinationOf(order: Destination & Pick<Addressed, 'delivery'>): Destination {
  const { country, postcode } = order.delivery ?? order
  return { country, postcode }
}

/** The delivery address that the buyer gave, in either form. Empty where the cups go to the buyer's own. */
export function deliveryLine({ delivery, deliveryAddress }: Addressed): string {
  return [delivery && addressLine(delivery), deliveryAddress].filter(Boolean).join(' · ')
}
