import { type ReactElement, type ReactNode, useId } from 'react'
import { type CupShape, round } from './cup-shape.ts'
import type { Tint } from './cup-tints.ts'

type Stop = [offset: number, color: string, opacity: number]

const WHITE = '#fff'
const SHADOW = '#06140e'
const RIDGE = 0.13

function stops(...list: Stop[]): ReactElement[] {
  return list.map(([offset, color, opacity]) => (
    <stop key={offset} offset={offset} stopColor={color} stopOpacity={opacity} />
  ))
}

/** What can be seen of a cup at the size of an icon. It has no gradients, and a tenth of the parts. */
export function SmallCupBody({ shape: { ring, patch }, tint }: Omit<CupBodyProps, 'children'>): ReactElement {
  const { body, edge, opacity } = tint
  return (
    <>
      <path d={patch(0, 1)} fill={body} fillOpacity={opacity} stroke={edge} strokeWidth="1.2" />
      <path d={patch(0, 1, -1, -0.85) + patch(0, 1, 0.7, 1)} fill={edge} opacity=".4" />
      <path d={patch(0.04, 0.9, -0.8, -0.62)} fill={WHITE} opacity=".5" />
      <path d={ring(0)} fill={body} fillOpacity={opacity} stroke={edge} strokeWidth="2" />
    </>
  )
}

interface CupBodyProps {
  shape: CupShape
  tint: Tint
  /** The print, which lies over the plastic and under its highlights. */
  children: ReactNode
}

/** Painted from back to front, as light crosses a translucent cup. */
export function CupBody({ shape, tint, children }: CupBodyProps): ReactElement {
  const id = useId()
  const paint = (name: string): string => `url(#${id}${name})`
  const { body, edge, opacity } = tint
  const { height, radius, arc, ring, patch } = shape
  const wall = patch(0, 1)
  const foot = round(radius(1))
  return (
    <>
      <linearGradient id={`${id}wall`}>
        {stops(
          [0, edge, 0.8],
          [0.13, body, 0.55],
          [0.3, WHITE, 0.22],
          [0.55, body, 0.12],
          [0.8, edge, 0.3],
          [1, edge, 0.8],
        )}
      </linearGradient>
      <linearGradient id={`${id}mouth`}>
        {stops([0, edge, 0.75], [0.4, edge, 0.15], [0.78, WHITE, 0.45], [1, edge, 0.4])}
      </linearGradient>
      <linearGradient id={`${id}shine`} x2="0" y2="1">
        {stops([0, WHITE, 0.85], [0.55, WHITE, 0.35], [1, WHITE, 0])}
      </linearGradient>
      <radialGradient id={`${id}shadow`}>
        {stops([0.45, SHADOW, 0.16], [0.68, SHADOW, 0.3], [0.8, SHADOW, 0.09], [1, SHADOW, 0])}
      </radialGradient>
      <radialGradient id={`${id}glow`}>{stops([0.4, edge, 0.5], [1, body, 0])}</radialGradient>

      <ellipse cx="7" cy={height + 2} rx={foot + 13} ry="10" fill={paint('glow')} />
      <ellipse cy={height + 1} rx={round(foot * 1.35)} ry={round(foot * 0.27)} fill={paint('shadow')} />

      <path d={ring(0)} fill={body} opacity={opacity} />
      <path d={ring(0)} fill={paint('mouth')} />
      <path d={wall} fill={body} opacity={opacity} />
      <path d={ring(0.97, -0.6)} fill={body} stroke={edge} strokeWidth=".7" opacity=".55" />
      <path d={ring(0.97, -foot / 3)} fill={WHITE} opacity=".16" />
      <path d={wall} fill={paint('wall')} stroke={edge} strokeWidth=".5" strokeOpacity=".7" />
      <path d={patch(0, RIDGE)} fill={WHITE} opacity=".13" />
      <path d={patch(0, 0.022) + patch(RIDGE, RIDGE + 0.014) + patch(0.97, 1)} fill={edge} opacity=".36" />
      <path d={arc(RIDGE) + arc(0.97)} fill="none" stroke={WHITE} strokeWidth=".5" opacity=".6" />

      {children}

      <g fill={paint('shine')}>
        <path d={patch(0.04, 0.95, -0.86, -0.5)} opacity=".22" />
        <path d={patch(0.035, RIDGE - 0.012, -0.78, -0.64)} />
        <path d={patch(RIDGE + 0.03, 0.94, -0.78, -0.66)} opacity=".85" />
        <path d={patch(0.04, 0.9, 0.87, 0.92)} opacity=".6" />
      </g>
      <g fill="none">
        <path d={ring(0.003, 0.5)} stroke={edge} strokeWidth="2.4" opacity=".8" />
        <path d={ring(0, 0.5)} stroke={body} strokeWidth="1.7" />
        <path d={ring(-0.003, 0.5)} stroke={WHITE} strokeWidth=".7" opacity=".85" />
      </g>
    </>
  )
}
