import type { Upgrade } from './format.ts'
import { addLineIdentities } from './upgrades/line-identities.ts'
import { listPayments } from './upgrades/payment-records.ts'
import { noteProformaBasis } from './upgrades/proforma-basis.ts'

/** Each takes one stored order to the next format, the first from format 1. */
export const ORDER_UPGRADES: Upgrade[] = [addLineIdentities, listPayments, noteProformaBasis]
