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
