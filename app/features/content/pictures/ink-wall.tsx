import type { ReactNode } from 'react'
import { INKS } from '#domain/catalog/inks.ts'
import { HUE, Scene } from './scene.tsx'

const COLUMNS = 11
const PITCH = 44

/** One drop of every ink in the catalog. */
export function InkWall(): ReactNode {
  return (
    <Scene size={[COLUMNS * PITCH + 40, Math.ceil(INKS.length / COLUMNS) * PITCH + 44]}>
      <rect width="100%" height="100%" rx="32" fill={HUE.paper} />
      <g stroke={HUE.pine} strokeOpacity=".18">
        {INKS.map(({ name, hex }, index) => (
          <path
            key={name}
            d={`M${42 + (index % COLUMNS) * PITCH} ${24 + Math.floor(index / COLUMNS) * PITCH}l11 14a14 14 0 1 1-22 0z`}
            fill={hex}
          />
        ))}
      </g>
    </Scene>
  )
}
