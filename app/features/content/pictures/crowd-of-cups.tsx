import type { ReactNode } from 'react'
import { Bunting } from './props.tsx'
import { paint, Scene, StandingCup } from './scene.tsx'

/** The five models under the flags, to scale. */
export function CrowdOfCups(): ReactNode {
  const row = { y: 246, height: 150, toScale: true }
  return (
    <Scene size={[480, 270]}>
      <rect width="480" height="270" rx="32" className={paint.stage} />
      <Bunting y={26} width={480} />
      <StandingCup {...row} model="BC30" x={60} cupColor="Clear" inkColor="485 C" />
      <StandingCup {...row} model="BC35" x={140} cupColor="Pink" inkColor="White C" />
      <StandingCup {...row} model="BC45" x={224} cupColor="Yellow" inkColor="Black C" />
      <StandingCup {...row} model="BC55" x={310} cupColor="Green" inkColor="White C" />
      <StandingCup {...row} model="BC90" x={406} cupColor="Blue" inkColor="Yellow C" />
    </Scene>
  )
}
