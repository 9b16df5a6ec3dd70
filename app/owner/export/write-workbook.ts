import { type AOA2SheetOpts, type CellObject, utils, write } from 'xlsx'
import { DAY_MS } from '#domain/days.ts'
import type { CellKind, CellValue, Sheet } from './sheet.ts'

const EXCEL_EPOCH = Date.UTC(1899, 11, 30)
/** Excel's built-in formats, which it shows in the reader's own notation. */
const FORMATS = { moment: 'm/d/yy h:mm', day: 'm/d/yy', decimals: '#,##0.00' }

/** Much faster than a property for each cell. The library's types do not list the option. */
const AS_ARRAYS = { dense: true } as AOA2SheetOpts

/** Excel has no time zones, so a moment is written as the clock time that the panel shows. */
function clockTime(moment: string): number {
  const date = new Date(moment)
  return date.getTime() - date.getMilliseconds() - date.getTimezoneOffset() * 60_000
}

/** xlsx's own date conversion is off by seconds in some time zones, Madrid's among them. */
const dateCell = (time: number, format: string): CellObject => ({ t: 'n', v: (time - EXCEL_EPOCH) / DAY_MS, z: format })

/** XML has no place for U+FFFE and U+FFFF, which xlsx leaves as they are. Excel reads _x0041_ as "A". */
const NEEDS_ESCAPE = /[\uFFFE\uFFFF]|_(?=x[\da-f]{4}[_\p{Cc}\uFFFE\uFFFF])/giu
const HALF_A_PAIR = /\p{Surrogate}/gu

const escapeForExcel = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`

function textCell(text: string): CellObject {
  const escaped = text.replace(HALF_A_PAIR, '\uFFFD').replace(NEEDS_ESCAPE, escapeForExcel)
  // Excel takes =… for a formula once the cell is edited, unless it is formatted as text.
  return { t: 's', v: escaped, ...(/^[=+\-@]/.test(text) && { z: '@' }) }
}

function cellOf(value: CellValue, kind: CellKind | undefined): CellObject | undefined {
  if (value === null || value === '') return undefined
  if (typeof value === 'number')
    return { t: 'n', v: value, z: kind === 'euros' || kind === 'rate' ? FORMATS.decimals : '0' }
  if (kind === 'moment') return dateCell(clockTime(value), FORMATS.moment)
  return kind === 'day' ? dateCell(Date.parse(value), FORMATS.day) : textCell(value)
}

export function writeWorkbook(sheets: Sheet[]): ArrayBuffer {
  const book = utils.book_new()
  for (const { name, headings, rows } of sheets) {
    const cells = rows.map((row) => row.map((value, index) => cellOf(value, headings[index]?.kind)))
    const sheet = utils.aoa_to_sheet([headings.map(({ label }) => textCell(label)), ...cells], AS_ARRAYS)
    sheet['!cols'] = headings.map(({ width }) => ({ wch: width }))
    sheet['!autofilter'] = { ref: sheet['!ref'] ?? 'A1' }
    utils.book_append_sheet(book, sheet, name)
  }
  return write(book, { type: 'array', bookType: 'xlsx', bookSST: true, compression: true })
}
