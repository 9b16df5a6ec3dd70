import { createStore } from '#ui/store.ts'

export interface DeviceStatus {
  /** Until it is `read`, nobody knows what is waiting. */
  outbox: 'unread' | 'read' | 'unreadable'
  cartLines: number
  waiting: number
  refused: number
  isSending: boolean
  /** Something was delivered a moment ago and nothing waits. */
  hasJustSent: boolean
  isOffline: boolean
}

/** What the header shows of the device's database, which loads after the header does. */
export const deviceStatus = createStore<DeviceStatus>({
  outbox: 'unread',
  cartLines: 0,
  waiting: 0,
  refused: 0,
  isSending: false,
  hasJustSent: false,
  isOffline: false,
})

/** Whether the app would open again with no network. Over plain http a browser allows no service worker. */
export type OfflineReadiness = 'unknown' | 'ready' | 'needs-https'
export const offlineReadiness = createStore<OfflineReadiness>('unknown')

/** Starts the version that is waiting, when there is one. */
export const acceptUpdate = createStore<(() => void) | undefined>(undefined)

/** Installs the app, or explains how, where that is possible. */
export const installApp = createStore<(() => void) | undefined>(undefined)
