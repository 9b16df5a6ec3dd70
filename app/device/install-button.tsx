import { Trans } from '@lingui/react/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '#ui/button.tsx'
import { useStore } from '#ui/store.ts'
import { installApp } from './device-status.ts'

/** Shown only where the app can be installed and is not yet. */
export function InstallButton(): ReactNode {
  const install = useStore(installApp)
  if (!install) return null
  return (
    <Button size="sm" onClick={install}>
      <Download size={18} />
      <Trans>Install the app</Trans>
    </Button>
  )
}
