export interface Figure {
  what: string
  measured: string
  target?: string
  isMet?: boolean
}

export function timesAsLong(what: string, [large, small]: [number, number], most: number): Figure {
  const measured = `${large.toFixed(1)} / ${small.toFixed(1)} ms = ${(large / small).toFixed(2)}×`
  return { what, measured, target: `at most ${most}×`, isMet: large <= most * small }
}

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`

export function atMostKilobytes(what: string, bytes: number, most: number): Figure {
  return { what, measured: kilobytes(bytes), target: `at most ${most} KB`, isMet: bytes <= most * 1000 }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
}

export function printFigures(figures: Figure[]): void {
  const rows = figures.map(({ what, measured, target = '', isMet }) => [
    what,
    { measured, target, result: target && (isMet ? 'met' : 'MISSED') },
  ])
  console.table(Object.fromEntries(rows))
}
