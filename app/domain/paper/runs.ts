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
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u
const bidi = bidiFactory()

const fontOf = (letter: string, fonts: Font[]): Font | undefined =>
  fonts.find((font) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0))

function brandRuns(line: string, fonts: Font[]): Run[] {
  const runs: Run[] = []
  for (const letter of line) {
    const [font, last] = [fontOf(letter, fonts) as Font, runs.at(-1)]
    if (last?.font === font) last.text += letter
    else runs.push({ text: letter, font })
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

/** A paragraph is set in the shop's type if that has all its letters, or else all in the fallback. */
const fallbackFor = (paragraph: string, faces: Faces, weight: Weight): Font | undefined =>
  [...paragraph].every((letter) => fontOf(letter, faces.brand[weight])) ? undefined : faces.fallback(weight)

/** With one "[?]" for each stretch of letters that the fonts lack, which would print as empty boxes. */
export function markMissing(paragraph: string, faces: Faces, weight: Weight): string {
  const fallback = fallbackFor(paragraph, faces, weight)
  const fonts = fallback ? [fallback] : faces.brand[weight]
  return paragraph
    .replace(/[^ -~]/gu, (letter) => (fontOf(letter, fonts) ? letter : INVISIBLE.test(letter) ? '' : '[?]'))
    .replace(/(\[\?\])+/g, '[?]')
}

/** How any piece of this paragraph is set, once its missing letters are marked. */
export function runsIn(paragraph: string, faces: Faces, weight: Weight): (piece: string) => Run[] {
  const font = fallbackFor(paragraph, faces, weight)
  if (!font) return (piece) => brandRuns(piece, faces.brand[weight])
  if (!RIGHT_TO_LEFT.test(paragraph)) return (text) => [{ text, font }]
  const direction = bidi.getEmbeddingLevels(paragraph).paragraphs[0]?.level ? 'rtl' : 'ltr'
  return (piece) => twoWayRuns(piece, font, direction)
}
