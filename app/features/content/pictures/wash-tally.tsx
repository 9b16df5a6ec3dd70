import { type ReactNode, useId } from 'react'
import { css } from '#styled/css'
import { Scene } from './scene.tsx'

/** Two hundred small cups, twenty by ten: one for each wash. */
export function WashTally(): ReactNode {
  const id = useId()
  return (
    <Scene size={[480, 300]}>
      <pattern id={id} width="24" height="30" patternUnits="userSpaceOnUse">
        <path d="M3 3h18v3H3zM4 7.5h16L17.5 26h-11z" className={css({ fill: 'brand' })} />
      </pattern>
      <rect width="480" height="300" fill={`url(#${id})`} />
    </Scene>
  )
}
