import { Plural, Trans } from '@lingui/react/macro'
import { CircleAlert, CircleCheck, Clock, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { type DeviceStatus, deviceStatus, type OfflineReadiness, offlineReadiness } from '#device/device-status.ts'
import { css, cx } from '#styled/css'
import { RouteLink } from '#ui/navigation/route-link.tsx'
import { useStore } from '#ui/store.ts'

function describe(status: DeviceStatus, readiness: OfflineReadiness): [LucideIcon, ReactElement] | [] {
  const { waiting, refused, isOffline } = status
  if (status.outbox === 'unreadable') return [CircleAlert, <Trans key="storage">Storage unavailable</Trans>]
  if (refused > 0)
    return [CircleAlert, <Plural key="refused" value={refused} one="# to correct" other="# to correct" />]
  if (waiting > 0 && status.isSending && !isOffline) return [CloudUpload, <Trans key="sending">Sending...</Trans>]
  if (waiting > 0)
    return [isOffline ? CloudOff : Clock, <Plural key="waiting" value={waiting} one="# waiting" other="# waiting" />]
  if (isOffline) return [CloudOff, <Trans key="offline">Offline</Trans>]
  if (status.hasJustSent) return [CircleCheck, <Trans key="sent">All sent</Trans>]
  if (readiness === 'ready' && status.outbox === 'read')
    return [CircleCheck, <Trans key="ready">Ready for offline use</Trans>]
  if (readiness === 'needs-https') return [CircleAlert, <Trans key="https">Offline reloads need https</Trans>]
  return []
}

// Its box never changes size, so the header stays still as the words change.
const link = css({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'end',
  gap: '2',
  flex: '0 0 55%',
  maxWidth: '26rem',
  height: '11',
  textAlign: 'end',
  _focusVisible: { outlineColor: 'brand.onDeep', outlineOffset: '-7px' },
})
const name = css({ textDecoration: 'underline', textUnderlineOffset: '0.25em', marginLeft: '2' })

/** Tells the truth about the connection and the outbox, and leads to "My orders". */
export function StatusIndicator(): ReactNode {
  const [Icon, words] = describe(useStore(deviceStatus), useStore(offlineReadiness))
  return (
    <RouteLink to="myOrders" className={link}>
      <span role="status">
        {Icon && words && (
          <span key={words.key} className={css({ display: 'flex', alignItems: 'center', gap: '1.5' })}>
            <Icon size={16} />
            {words}
          </span>
        )}
      </span>
      <span className={cx(name, words && css({ smDown: { srOnly: true } }))}>
        <Trans>My orders</Trans>
      </span>
    </RouteLink>
  )
}
