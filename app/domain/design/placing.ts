import { type CupDimensions, printAreaOf } from '../catalog/cup-dimensions.ts'
import { type Design, type DesignSide, type ElementPlacement, SMALLEST_ELEMENT } from './design.ts'
import { aspectOf, type Outlines } from './outlines.ts'

export interface Area {
  widthMm: number
  heightMm: number
}

/** An element's size before it is turned, and its centre from the centre of its area. */
export interface ElementBox extends Area {
  xMm: number
  yMm: number
  rotation: number
}

/** Outlines by the hash of their file. */
export type OutlinesByHash = ReadonlyMap<string, Outlines>

/** What a side has of the band's narrowest girth, as in the first release. */
const SIDE_OF_GIRTH = 0.42

/** Where an element may go, laid flat. Heights run along the wall, and the whole band is as wide as its middle. */
export function areaOf(cup: CupDimensions, side: DesignSide): Area {
  const { topDiameterMm: top, bottomDiameterMm: bottom, heightMm } = printAreaOf(cup)
  return {
    widthMm: side === 'round' ? (Math.PI * (top + bottom)) / 2 : Math.PI * Math.min(top, bottom) * SIDE_OF_GIRTH,
    heightMm: Math.hypot(heightMm, (top - bottom) / 2),
  }
}

/** What a design that is arranged on this cup has for its `aspect`. */
export function sideAspectOf(cup: CupDimensions): number {
  const { widthMm, heightMm } = areaOf(cup, 'front')
  return widthMm / heightMm
}

/** The largest part of the area that has the design's proportions, so that its elements keep their arrangement. */
function frameOf(cup: CupDimensions, side: DesignSide, designAspect = sideAspectOf(cup)): Area {
  const { widthMm, heightMm } = areaOf(cup, side)
  const stretch = designAspect / sideAspectOf(cup)
  return { widthMm: widthMm * Math.min(1, stretch), heightMm: heightMm / Math.max(1, stretch) }
}

const within = (value: number, reach: number): number => Math.min(reach, Math.max(-reach, value))

function largestIn(frame: Area, aspect: number): Area {
  const widthMm = Math.min(frame.widthMm, frame.heightMm * aspect)
  return { widthMm, heightMm: widthMm / aspect }
}

/** Where an element of this aspect is on a cup. No corner of it leaves the print area, whatever was asked. */
export function boxOf(
  cup: CupDimensions,
  placement: ElementPlacement,
  aspect: number,
  designAspect?: number,
): ElementBox {
  const frame = frameOf(cup, placement.side, designAspect)
  const { widthMm, heightMm } = largestIn(frame, aspect)
  const radians = (placement.rotation * Math.PI) / 180
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))]
  const [across, down] = [widthMm * cos + heightMm * sin, widthMm * sin + heightMm * cos]
  const scale = Math.min(placement.scale, 1, frame.widthMm / across, frame.heightMm / down)
  return {
    widthMm: widthMm * scale,
    heightMm: heightMm * scale,
    xMm: within(placement.x * frame.widthMm, frame.widthMm - across * scale) / 2,
    yMm: within(placement.y * frame.heightMm, frame.heightMm - down * scale) / 2,
    rotation: placement.rotation,
  }
}

/** The valid placement nearest to a box, in a design that is arranged on this cup. */
export function placementOf(cup: CupDimensions, side: DesignSide, wanted: ElementBox): ElementPlacement {
  const area = areaOf(cup, side)
  const aspect = wanted.widthMm / wanted.heightMm
  const inShares = ({ xMm, yMm, widthMm, rotation }: ElementBox): ElementPlacement => ({
    side,
    x: within((2 * xMm) / area.widthMm, 1),
    y: within((2 * yMm) / area.heightMm, 1),
    scale: Math.min(1, Math.max(SMALLEST_ELEMENT, widthMm / largestIn(area, aspect).widthMm)),
    rotation: rotation - 360 * Math.round(rotation / 360),
  })
  return inShares(boxOf(cup, inShares(wanted), aspect))
}

/** The design as it looks on this cup, with the cup's whole print area to be edited in. */
export function arrangeOn(cup: CupDimensions, design: Design, files: OutlinesByHash): Design {
  const elements = design.elements.map((element) => {
    const outlines = files.get(element.outlines?.sha256 ?? '')
    if (!outlines) return element
    const box = boxOf(cup, element.placement, aspectOf(outlines), design.aspect)
    return { ...element, placement: placementOf(cup, element.placement.side, box) }
  })
  return { ...design, aspect: sideAspectOf(cup), elements }
}
