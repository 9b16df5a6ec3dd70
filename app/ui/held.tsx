import { memo, type ReactNode } from 'react'

/** Shows its children as they last were while `isHeld`, so that the answer to a tap need not render them again. */
export const Held = memo(
  ({ children }: { isHeld: boolean; children: ReactNode }): ReactNode => children,
  (_was, { isHeld }) => isHeld,
)
