import type { Upgrade } from './format.ts'

/** Each takes one stored order to the next format, the first from format 1. */
export const ORDER_UPGRADES: Upgrade[] = []
