import type { PrintArea } from '#domain/catalog/cup-dimensions.ts'

export const POINTS_PER_MM = 72 / 25.4

export interface Block {
  label: string
  /** Empty ones are left out, and so is a block that has no others. */
  lines: (string | undefined)[]
}

export interface Column {
  label: string
  /** The one column without a width takes what is left. */
  width?: number
  align?: 'right'
}

export type Sum = [label: string, amount: string]

export interface Picture {
  filename: string
  path: string
}

export type Part =
  | { kind: 'heading'; title: string; subtitle: string }
  | { kind: 'blocks'; blocks: Block[] }
  | { kind: 'table'; columns: Column[]; rows: string[][] }
  | { kind: 'sums'; sums: Sum[] }
  | { kind: 'picture'; picture: Picture; mostPixels: number; ifUnprintable: string }
  | { kind: 'band'; area: PrintArea; front: string; back: string }
  | { kind: 'ruler'; advice: string }

/** What a PDF says, as plain data, so that another process can draw it. */
export interface Paper {
  title: string
  language: string
  /** Given, not read from the clock, so that the same content makes the same bytes. */
  date: Date
  /** In points. A4 upright by default. */
  size?: [number, number]
  /** The footer's words, with `{page}` and `{pages}` for the numbers. */
  pageLabel: string
  parts: Part[]
}

export const sideBySide = (...blocks: Block[]): Part => ({ kind: 'blocks', blocks })
