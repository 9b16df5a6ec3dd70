const LONGEST_WORD = 80
const ZERO_WIDTH_SPACE = '\u200b'
/** Places at which a line may surely break. A space alone is not one: no line ends in "(" or begins with "!". */
const SURE_BREAK = /(?=[\p{L}\p{N}])(?<=[\p{L}\p{N}.,;:!?] )|(?<=\n)/u
const WIDE_GAP = /[ \t\u200b]{20,}/g
const PIECE = /.{20}\p{M}{0,4}/gu

/** pdfkit measures the rest of an overlong word again for each line, so such a word is given places to break. */
export function breakable(text: string): string {
  return text
    .replace(WIDE_GAP, ' ')
    .split(SURE_BREAK)
    .map((word) => (word.length > LONGEST_WORD ? word.replace(PIECE, `$&${ZERO_WIDTH_SPACE}`) : word))
    .join('')
}
