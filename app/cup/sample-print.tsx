import type { ReactElement } from 'react'
import { BULL_PATH } from '#domain/site/bull.ts'
import { type CupShape, round } from './cup-shape.ts'

/** BULLCUP in strokes, set on the curve of the wall. As text it would wait for the font and be found by searches. */
const WORDMARK =
  'M-30.5 42.6h3a2.1 2.1 0 0 0 0-4.2h-3v9h3.4a2.4 2.4 0 0 0 0-4.8' +
  'M-21 39.3v6.2a2.9 2.9 0 0 0 5.8 0v-6M-11.2 40v9h4.7M-2.8 40.2v9h4.7' +
  'M11 42a3 3 0 0 0-5.8 1v3.2a3 3 0 0 0 5.8.8M14.8 39.5v6a2.9 2.9 0 0 0 5.8 0v-6.2' +
  'M24.7 47.6v-9h3a2.6 2.6 0 0 1 0 5.2h-3'

/** Bullcup's own emblem, standing in for the buyer's design. */
export function SamplePrint({ shape, ink }: { shape: CupShape; ink: string }): ReactElement {
  const scale = Math.round(shape.radius(0.55) * 1.9) / 100
  return (
    <g transform={`translate(0 ${round(shape.height * 0.53)})scale(${scale})`}>
      {/* A faint edge keeps white ink visible on a clear cup. */}
      <g fill="none" stroke="#06140e" strokeLinecap="round" strokeLinejoin="round" opacity=".2">
        <path d={BULL_PATH} strokeWidth="1.2" />
        <path d={WORDMARK} strokeWidth="3.2" />
      </g>
      <path d={BULL_PATH} fill={ink} fillRule="evenodd" />
      <path d={WORDMARK} fill="none" stroke={ink} strokeWidth="2.2" strokeLinecap="round" strokeLinejoin="round" />
    </g>
  )
}
