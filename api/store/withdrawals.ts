import * as v from 'valibot'
import { moment } from '#domain/plain.ts'
import { Collection, type StoredRecord, storedRecordSchema } from './collection.ts'
import type { DataFolder } from './data-folder.ts'
import type { Format } from './format.ts'

/** A withdrawal that arrived before its order. Its id is that order's key. */
type EarlyWithdrawal = StoredRecord & { at: string }

export const WITHDRAWAL_FORMAT: Format<EarlyWithdrawal> = {
  schema: v.object({ ...storedRecordSchema.entries, at: moment }),
  upgrades: [],
}

export type WithdrawalStore = Collection<EarlyWithdrawal, object>

export function openWithdrawals(folder: DataFolder): Promise<WithdrawalStore> {
  return new Collection<EarlyWithdrawal, object>(folder, {
    name: 'withdrawals',
    format: WITHDRAWAL_FORMAT,
    summarise: () => ({}),
    lookups: [],
  }).open()
}
