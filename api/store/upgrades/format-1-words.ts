import type { Language } from '#domain/language.ts'
import type { Line, Sale } from '#domain/order/line.ts'

// The pro-forma's wording while format 1 was written. It is history: never bring it up to date.

type InFiveLanguages = [en: string, es: string, fr: string, de: string, it: string]
const COLUMNS: Language[] = ['en', 'es', 'fr', 'de', 'it']

const WORDS: Record<string, InFiveLanguages> = {
  cup: [
    '{} reusable cup',
    'Vaso reutilizable {}',
    'Gobelet réutilisable {}',
    'Mehrwegbecher {}',
    'Bicchiere riutilizzabile {}',
  ],
  kit: ['Cup holder kit', 'Kit de portavasos', 'Kit de porte-gobelets', 'Becherhalter-Set', 'Kit portabicchiere'],
  perBox: ['per box', 'por caja', 'par carton', 'je Karton', 'per scatola'],
  cupColor: ['Cup:', 'Vaso:', 'Gobelet :', 'Becher:', 'Bicchiere:'],
  inkColor: ['Ink:', 'Tinta:', 'Encre :', 'Druckfarbe:', 'Inchiostro:'],
  Clear: ['Clear', 'Transparente', 'Transparent', 'Transparent', 'Trasparente'],
  Blue: ['Blue', 'Azul', 'Bleu', 'Blau', 'Blu'],
  Green: ['Green', 'Verde', 'Vert', 'Grün', 'Verde'],
  Pink: ['Pink', 'Rosa', 'Rose', 'Rosa', 'Rosa'],
  Yellow: ['Yellow', 'Amarillo', 'Jaune', 'Gelb', 'Giallo'],
  Orange: ['Orange', 'Naranja', 'Orange', 'Orange', 'Arancione'],
  Red: ['Red', 'Rojo', 'Rouge', 'Rot', 'Rosso'],
  clip: ['Clip', 'Clip', 'Clip', 'Clip', 'Clip'],
  clipwithcord: ['Clip with Cord', 'Clip con cordón', 'Clip avec cordon', 'Clip mit Kordel', 'Clip con cordino'],
  clipwithlanyard: [
    'Clip with Lanyard',
    'Clip con cinta',
    'Clip avec tour de cou',
    'Clip mit Umhängeband',
    'Clip con nastro',
  ],
}

export function format1Description(line: Line & Pick<Sale, 'product'>, language: Language): string {
  const word = (name: string): string => WORDS[name]?.[COLUMNS.indexOf(language)] ?? ''
  const { model, unitsPerBox, volumeMl = 0 } = line.product
  const packing = `${unitsPerBox} ${word('perBox')}`
  if (line.kind === 'plain') return `${word('kit')}, ${packing}`
  return [
    `${word('cup').replace('{}', model)}, ${volumeMl / 10} cl, ${packing}`,
    `${word('cupColor')} ${word(line.cupColor)}`,
    `${word('inkColor')} ${line.inkColor}`,
    ...(line.holder === 'none' ? [] : [`${line.holdersPerBox} × ${word(line.holder)}`]),
  ].join(' · ')
}
