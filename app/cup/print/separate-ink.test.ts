import { expect, test } from 'vitest'
import { separateInk } from './separate-ink.ts'

const COLORS: Record<string, number[]> = {
  '.': [0, 0, 0, 0],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  g: [215, 215, 215, 255],
  y: [255, 220, 0, 255],
  r: [220, 30, 30, 255],
  n: [0, 30, 100, 255],
}

/** An image with a pixel for each letter, and a row for each word. */
function image(drawing: string) {
  const rows = drawing.split(' ')
  const data = Uint8ClampedArray.from([...rows.join('')].flatMap((letter) => COLORS[letter] ?? []))
  return { data, width: rows[0]?.length ?? 0, height: rows.length }
}

const BADGE = '----- -###- -#-#- -###- -----'
const PAIR = '----- -#-#- -----'

test.each([
  ['black on white', 'wwwww wkwkw wwwww', PAIR],
  ['white on black', 'kkkkk kwkwk kkkkk', PAIR],
  ['white on transparency', '..... .w.w. .....', PAIR],
  ['pale grey on white', 'wwwww wgwgw wwwww', PAIR],
  ['yellow beside black', 'wwwww wywkw wwwww', PAIR],
  ['white beside black on transparency', '..... .w.k. .....', PAIR],
  ['white lettering on a black badge', '..... .kkk. .kwk. .kkk. .....', BADGE],
  ['black lettering on a white badge', '..... .www. .wkw. .www. .....', BADGE],
  ['yellow lettering on a navy badge on white', 'wwwww wnnnw wnynw wnnnw wwwww', BADGE],
  ['a picture with no plain background', 'kkww nnyy kkww', '##-- ##-- ##--'],
  ['a blank page', 'www www www', '--- --- ---'],
])('%s', (_, drawing, printed) => {
  const ink = separateInk(image(drawing))
  expect(Array.from(ink, (cover) => (cover > 127 ? '#' : '-')).join('')).toBe(printed.replaceAll(' ', ''))
})

test('a soft edge is not taken for a tone round the logo', () => {
  const ink = separateInk(image('wwwwwww wyyyyyw wykkkyw wykkkyw wykkkyw wyyyyyw wwwwwww'), 1.5)
  expect(ink[3 * 7 + 3]).toBe(255)
})
