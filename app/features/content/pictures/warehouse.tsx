import type { ReactNode } from 'react'
import { BULL_PATH } from '#domain/site/bull.ts'
import { css } from '#styled/css'
import { Box } from './props.tsx'
import { HUE, paint, Scene, StandingCup } from './scene.tsx'

/** A saw-tooth roof under the sun, with stock and cups at its door. */
export function Warehouse(): ReactNode {
  return (
    <Scene size={[480, 420]}>
      <circle cx="240" cy="214" r="204" className={paint.stage} />
      <circle cx="372" cy="84" r="58" fill={HUE.sun} />
      <path
        d="M40 384V160l120-66v66l120-66v66l120-66v290z"
        fill={HUE.pine}
        strokeWidth="4"
        className={css({ stroke: 'brand' })}
        strokeLinejoin="round"
      />
      <path d="M92 156l54-30v30zm120 0 54-30v30zm120 0 54-30v30z" fill={HUE.mint} />
      <path d={BULL_PATH} transform="translate(330 216)scale(1.1)" fill={HUE.paper} fillRule="evenodd" />
      <Box x={10} y={388} />
      <Box x={97} y={388} />
      <Box x={184} y={388} />
      <Box x={54} y={322} />
      <Box x={141} y={322} />
      <Box x={97} y={256} />
      <path d="M4 390h472" strokeWidth="4" className={paint.line} />
      <StandingCup model="BC30" x={310} y={398} height={112} cupColor="Pink" inkColor="White C" />
      <StandingCup model="BC90" x={408} y={402} height={160} cupColor="Yellow" inkColor="485 C" />
    </Scene>
  )
}
