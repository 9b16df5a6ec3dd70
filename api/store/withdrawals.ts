import { Collection, type StoredRecord } from './collection.ts'
import type { DataFolder } from './data-folder.ts'

/** A withdrawal that arrived before its order. Its id is that order's key. */
type EarlyWithdrawal = StoredRecord & { at: string }

export type WithdrawalStore = Collection<EarlyWithdrawal, object>

export function openWithdrawals(folder: DataFolder): Promise<WithdrawalStore> {
  return new Collection<EarlyWithdrawal, object>(folder, {
    name: 'withdrawals',
    summarise: () => ({}),
    lookups: [],
  }).open()
}
