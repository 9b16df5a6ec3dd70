import bidiFactory from 'bidi-js'
import type { Font } from 'fontkit'
import type { Faces, Weight } from './faces.ts'

/** Letters that are set in one go. */
export interface Run {
  text: string
  font: Font
  /** With any list, even an empty one, pdfkit shapes the run whole instead of word by word from the left. */
  features?: PDFKit.Mixins.OpenTypeFeatures[] | undefined
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u
const bidi = bidiFactory()

const fontOf = (letter: string, fonts: Font[]): Font | undefined =>
  fonts.find((font) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0))

function brandRuns(line: string, fonts: Font[]): Run[] {
  const runs: Run[] = []
  for (const letter of line) {
    const own = fontOf(letter, fonts)
    const [text, font, last] = [own ? letter : '?', own ?? (fonts[0] as Font), runs.at(-1)]
    if (last?.font === font) last.text += text
    else runs.push({ text, font })
  }
  return runs
}

/** From left to right. fontkit joins Arabic letters, and itself turns round any run that has Arabic or Hebrew in it. */
function twoWayRuns(line: string, font: Font, direction: 'ltr' | 'rtl'): Run[] {
  const embedding = bidi.getEmbeddingLevels(line, direction)
  const stretches: { level: number; start: number; end: number }[] = []
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const [level, last] = [embedding.levels[index] ?? 0, stretches.at(-1)]
    if (last?.level === level && index === last.end) last.end++
    else if (last?.level === level && index === last.start - 1) last.start--
    else stretches.push({ level, start: index, end: index + 1 })
  }
  return stretches.map(({ level, start, end }) => {
    const [text, isBackwards] = [line.slice(start, end), level % 2 === 1]
    const letters = [...text].map((letter) => (isBackwards && bidi.getMirroredCharacter(letter)) || letter)
    return {
      text: (isBackwards === RIGHT_TO_LEFT.test(text) ? letters : letters.reverse()).join(''),
      font,
      features: [],
    }
  })
}

/** How any piece of this paragraph is set: in the shop's type if that has all its letters, or else all in the fallback. */
export function runsIn(paragraph: string, faces: Faces, weight: Weight): (piece: string) => Run[] {
  const brand = faces.brand[weight]
  const font = [...paragraph].every((letter) => fontOf(letter, brand)) ? undefined : faces.fallback(weight)
  if (!font) return (piece) => brandRuns(piece, brand)
  if (!RIGHT_TO_LEFT.test(paragraph)) return (text) => [{ text, font }]
  const direction = bidi.getEmbeddingLevels(paragraph).paragraphs[0]?.level ? 'rtl' : 'ltr'
  return (piece) => twoWayRuns(piece, font, direction)
}
