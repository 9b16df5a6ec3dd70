import { useLingui } from '@lingui/react/macro'
import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { openOverlay } from '#shop/overlay.ts'
import { Button } from '#ui/button.tsx'

export function EstimateButton(): ReactNode {
  const { t } = useLingui()
  return (
    <Button size="sm" onClick={() => openOverlay({ kind: 'estimate' })}>
      <FileText size={18} />
      {t`Estimate as a PDF`}
    </Button>
  )
}
