import type { MessageDescriptor } from '@lingui/core'
import { INKS, type Ink, QUICK_PICKS, type QuickPick } from '#domain/catalog/inks.ts'
import { fold } from '#domain/text.ts'
import { FAMILY_LABELS, GREY_LABEL, QUICK_PICK_LABELS } from './ink-labels.ts'

type Translate = (label: MessageDescriptor) => string

/** Brand guides write one ink as "485 C", "PMS 485C" or "Pantone® 485 U". */
const FILLER = new Set(['pantone', 'pms', 'c', 'u'])

function wordsOf(text: string): string[] {
  return fold(text.normalize('NFKC')).match(/\d+|\p{L}+/gu) ?? []
}

function namesOf(ink: Ink, translate: Translate): string[] {
  const pick = (Object.keys(QUICK_PICKS) as QuickPick[]).find((name) => QUICK_PICKS[name] === ink.name)
  return [
    ink.name,
    ink.family,
    translate(FAMILY_LABELS[ink.family]),
    ...(pick ? [pick, translate(QUICK_PICK_LABELS[pick])] : []),
    ...(ink.name.includes('Gray') ? ['grey', translate(GREY_LABEL)] : []),
  ]
}

/** The inks whose name, number or colour, in English or the reader's language, begins with each typed word. */
export function searchInks(typed: string, translate: Translate): Ink[] {
  const wanted = wordsOf(typed).filter((word) => !FILLER.has(word))
  return INKS.filter((ink) => {
    const words = wordsOf(namesOf(ink, translate).join(' '))
    return wanted.every((start) => words.some((word) => word.startsWith(start)))
  })
}
