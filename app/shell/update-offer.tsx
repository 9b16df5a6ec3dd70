import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { acceptUpdate } from '#device/device-status.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'
import { useStore } from '#ui/store.ts'

const card = css({
  layerStyle: 'card',
  position: 'fixed',
  zIndex: 'header',
  right: '3',
  bottom: 'max({spacing.3}, env(safe-area-inset-bottom))',
  marginLeft: '3',
  paddingBlock: '3',
  paddingInline: '4',
  boxShadow: 'raised',
  fontSize: 'sm',
})

export function UpdateOffer(): ReactNode {
  const { t } = useLingui()
  const accept = useStore(acceptUpdate)
  const [isAccepted, setAccepted] = useState(false)
  if (!accept) return null
  const start = (): void => {
    setAccepted(true)
    accept()
  }
  return (
    <aside aria-label={t`Update`} className={cx(card, row())}>
      <p role="status">
        <Trans>A new version of the shop is ready.</Trans>
      </p>
      <Button look="brand" size="sm" disabled={isAccepted} onClick={start}>
        <Trans>Update</Trans>
      </Button>
      <Button look="ghost" size="sm" disabled={isAccepted} onClick={() => acceptUpdate.set(undefined)}>
        <Trans>Later</Trans>
      </Button>
    </aside>
  )
}
