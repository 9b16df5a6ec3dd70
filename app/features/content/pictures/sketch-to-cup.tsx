import type { ReactNode } from 'react'
import { EMBLEMS } from '#domain/design/sample-emblems.ts'
import { Bunting, Sheet, Sparkle } from './props.tsx'
import { HUE, paint, Scene, StandingCup } from './scene.tsx'

/** A design on a template, and the cup that it becomes. */
export function SketchToCup(): ReactNode {
  return (
    <Scene size={[480, 420]}>
      <circle cx="296" cy="236" r="180" className={paint.stage} />
      <Bunting y={8} width={480} />
      <g transform="translate(26 178)scale(1.55)">
        <Sheet x={0} y={0} tilt={-8}>
          <g fill="none" stroke={HUE.pine} strokeWidth="1.4" strokeLinejoin="round">
            <path d="M18 22h64l-8 90H26z" strokeDasharray="4 3" />
            <path d={EMBLEMS.sunrise} transform="translate(50 66)scale(.48)" strokeWidth="2" />
          </g>
        </Sheet>
      </g>
      <path d="M92 164c12-50 72-62 112-30m-3-17 3 17-18 1" strokeWidth="4" className={paint.line} />
      <StandingCup model="BC55" x={318} y={376} height={300} cupColor="Yellow" inkColor="349 C" />
      <Sparkle x={438} y={170} size={1.5} fill={HUE.rose} />
      <Sparkle x={420} y={300} fill={HUE.sky} />
    </Scene>
  )
}
