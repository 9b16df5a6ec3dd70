import { Check, Send, Truck } from 'lucide-react'
import type { ReactNode } from 'react'
import { tintOf } from '#cup/cup-tints.ts'
import { CUP_COLORS } from '#domain/catalog/cup-options.ts'
import { Box, Sheet, Writing } from './props.tsx'
import { HUE, IconDisc, paint, Scene, StandingCup } from './scene.tsx'

function Vignette({ children }: { children: ReactNode }): ReactNode {
  return (
    <Scene size={[260, 200]}>
      <rect width="260" height="200" rx="24" className={paint.stage} />
      {children}
    </Scene>
  )
}

export function ChoosePicture(): ReactNode {
  return (
    <Vignette>
      <StandingCup model="BC45" x={130} y={140} height={138} cupColor="Pink" inkColor="Reflex Blue C" />
      {CUP_COLORS.map((color, index) => (
        <circle
          key={color}
          cx={40 + index * 30}
          cy="172"
          r="10"
          fill={tintOf(color).body}
          stroke={HUE.paper}
          strokeWidth="2"
        />
      ))}
      <circle cx={40 + CUP_COLORS.indexOf('Pink') * 30} cy="172" r="14.5" strokeWidth="2.5" className={paint.line} />
    </Vignette>
  )
}

export function RequestPicture(): ReactNode {
  return (
    <Vignette>
      <rect x="34" y="42" width="182" height="128" rx="14" fill={HUE.pine} />
      <rect x="43" y="51" width="164" height="110" rx="7" fill={HUE.paper} />
      <StandingCup model="BC45" x={82} y={140} height={84} cupColor="Pink" inkColor="Reflex Blue C" />
      <Writing x={122} y={78} lengths={[56, 70, 44]} />
      <rect x="119" y="124" width="76" height="20" rx="10" fill={HUE.mint} />
      <IconDisc icon={Send} x={212} y={48} r={26} fill={HUE.sun} />
    </Vignette>
  )
}

export function ApprovePicture(): ReactNode {
  return (
    <Vignette>
      <Sheet x={36} y={32} tilt={-7}>
        <path d="M16 22h36M16 110h26" stroke={HUE.pine} strokeWidth="6" strokeLinecap="round" />
        <Writing x={16} y={46} lengths={[66, 54, 66, 40]} />
      </Sheet>
      <Sheet x={116} y={34} tilt={5}>
        <StandingCup model="BC45" x={50} y={112} height={108} cupColor="Pink" inkColor="Reflex Blue C" />
      </Sheet>
      <IconDisc icon={Check} x={212} y={154} r={26} fill={HUE.mint} />
    </Vignette>
  )
}

export function DeliverPicture(): ReactNode {
  return (
    <Vignette>
      <Box x={24} y={172} />
      <Box x={111} y={172} />
      <Box x={54} y={106} />
      <StandingCup model="BC45" x={218} y={172} height={88} cupColor="Pink" inkColor="Reflex Blue C" />
      <IconDisc icon={Truck} x={200} y={48} r={26} fill={HUE.sky} />
    </Vignette>
  )
}
