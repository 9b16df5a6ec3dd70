import type { ReactElement } from 'react'

/** The bull's head, 64 units square around the origin. Fill it by the even-odd rule. */
export const BULL_PATH =
  'M-11-16h22c8 0 14-4 15-14 8 12 2 23-12 24l-3 15c4 4 3 13-4 13H-7c-7 0-8-9-4-13l-3-15c-14-1-20-12-12-24 1 10 7 14 15 14z' +
  'M16-3.5c4-1.5 9-.5 12 1.5-3 5-9 6-13 4zM-16-3.5c-4-1.5-9-.5-12 1.5 3 5 9 6 13 4z' +
  'M3.5 0 10-4.5C10 0 7.5 1.5 3.5 0zM-3.5 0-10-4.5C-10 0-7.5 1.5-3.5 0z' +
  'M3 15a2 2 0 1 0 4 0 2 2 0 0 0-4 0zM-7 15a2 2 0 1 0 4 0 2 2 0 0 0-4 0z' +
  'M-6.5 24a6.5 6.5 0 0 0 13 0h-2.8a3.7 3.7 0 0 1-7.4 0z'

export function BullMark({ className }: { className?: string | undefined }): ReactElement {
  return (
    <svg viewBox="-32 -32 64 64" className={className} aria-hidden="true">
      <path d={BULL_PATH} fill="currentColor" fillRule="evenodd" />
    </svg>
  )
}
