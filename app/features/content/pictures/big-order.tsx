import type { ReactNode } from 'react'
import { Box, Sparkle } from './props.tsx'
import { HUE, paint, Scene, StandingCup } from './scene.tsx'

/** A pallet of boxes beside the cups that came out of one. */
export function BigOrder(): ReactNode {
  return (
    <Scene size={[480, 220]}>
      <rect width="480" height="220" rx="32" className={paint.stage} />
      <path d="M26 180h266v18h-24v-9h-97v9h-24v-9H50v9H26z" fill={HUE.tape} />
      {[30, 117, 204].map((x) => (
        <Box key={x} x={x} y={178} />
      ))}
      <Box x={72} y={112} />
      <Box x={159} y={112} />
      <StandingCup model="BC90" x={356} y={190} height={164} cupColor="Orange" inkColor="White C" />
      <StandingCup model="BC30" x={424} y={198} height={104} cupColor="Blue" inkColor="Yellow C" />
      <Sparkle x={440} y={56} size={1.3} fill={HUE.rose} />
    </Scene>
  )
}
