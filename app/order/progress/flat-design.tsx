import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import type { LoadFile } from '#cup/print/design-files.ts'
import type { PrintedLine } from '#cup/print/line-band.ts'
import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import { pathOf } from '#domain/design/outlines.ts'
import { areaOf } from '#domain/design/placing.ts'
import { css } from '#styled/css'

const sideNames = css({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  marginTop: '1',
  textAlign: 'center',
  fontSize: 'xs',
  color: 'muted',
})

interface Props {
  cup: CupDimensions
  line: PrintedLine
  loadFile: LoadFile
  /** Stands in its place when the design cannot be drawn. */
  fallback?: ReactNode
}

/** All that a line prints, on its band laid flat. Give it a new `key` when the design changes. */
export function FlatDesign({ cup, line, loadFile, fallback }: Props): ReactNode {
  const { t } = useLingui()
  const [paths, setPaths] = useState<string[]>()
  const draw = useEffectEvent(async () => {
    const { bandOf } = await import('#cup/print/line-band.ts')
    return (await bandOf(cup, line, loadFile))?.shapes.map(({ rings }) => pathOf(rings)) ?? []
  })
  useEffect(() => {
    draw().then(setPaths, () => setPaths([]))
  }, [])

  if (paths?.length === 0) return fallback
  const { widthMm, heightMm } = areaOf(cup, 'round')
  return (
    <div>
      <svg
        role="img"
        aria-label={t`The design, laid flat`}
        viewBox={`0 0 ${widthMm} ${heightMm}`}
        className={css({ width: 'full', borderRadius: 'sm' })}
      >
        <rect width={widthMm} height={heightMm} fill={tintOf(line.cupColor).body} />
        <g fill={inkHexOf(line.inkColor)} fillRule="evenodd">
          {paths?.map((path, index) => (
            <path key={index} d={path} />
          ))}
        </g>
      </svg>
      <p className={sideNames}>
        <span>{t`Front side`}</span>
        <span>{t`Back side`}</span>
      </p>
    </div>
  )
}
