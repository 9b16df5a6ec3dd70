import type { Area, ElementBox } from '#domain/design/placing.ts'

const GAP_MM = 3.5
/** Of the area's width and height. */
const MOST_FILLED = 0.94

export interface Stacked extends Area {
  /** Marks stand side by side under the rest. */
  isMark: boolean
}

/** Centres things one under another, all shrunk alike if they do not fit. The boxes are in the order given. */
export function stackIn(area: Area, items: Stacked[]): ElementBox[] {
  const total = (lengths: number[]): number => lengths.reduce((sum, length) => sum + length + GAP_MM, -GAP_MM)
  const rows = [...items.filter(({ isMark }) => !isMark).map((item) => [item]), items.filter(({ isMark }) => isMark)]
    .filter((row) => row.length > 0)
    .map((row) => {
      const width = total(row.map(({ widthMm }) => widthMm))
      const zoom = Math.min(1, (MOST_FILLED * area.widthMm) / width)
      return { row, zoom, width: width * zoom, height: zoom * Math.max(...row.map(({ heightMm }) => heightMm)) }
    })
  const allHigh = total(rows.map(({ height }) => height))
  const fit = Math.min(1, (MOST_FILLED * area.heightMm) / allHigh)
  const boxes: ElementBox[] = []
  let top = -allHigh / 2
  for (const { row, zoom, width, height } of rows) {
    let left = -width / 2
    for (const item of row) {
      const [widthMm, heightMm] = [item.widthMm * zoom * fit, item.heightMm * zoom * fit]
      boxes[items.indexOf(item)] = {
        widthMm,
        heightMm,
        xMm: (left + (item.widthMm * zoom) / 2) * fit,
        yMm: (top + height / 2) * fit,
        rotation: 0,
      }
      left += (item.widthMm + GAP_MM) * zoom
    }
    top += height + GAP_MM
  }
  return boxes
}
