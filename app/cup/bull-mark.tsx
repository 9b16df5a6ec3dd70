import type { ReactElement } from 'react'
import { BULL_PATH } from '#domain/site/bull.ts'

export function BullMark({ className }: { className?: string | undefined }): ReactElement {
  return (
    <svg viewBox="-32 -32 64 64" className={className} aria-hidden="true">
      <path d={BULL_PATH} fill="currentColor" fillRule="evenodd" />
    </svg>
  )
}
