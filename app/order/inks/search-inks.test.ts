import { expect, test } from 'vitest'
import { INKS } from '#domain/catalog/inks.ts'
import { searchInks } from './search-inks.ts'

const GERMAN: Record<string, string> = { Green: 'Grün', White: 'Weiß', Grey: 'Grau' }
const find = (typed: string) =>
  searchInks(typed, ({ message = '' }) => GERMAN[message] ?? message).map(({ name }) => name)

test.each(['485', '485 C', '485c', ' PMS 485C ', 'Pantone® 485 U', '485\u00a0C', '４８５', '\u200b485'])(
  'finds 485 C from %j',
  (typed) => {
    expect(find(typed)).toEqual(['485 C'])
  },
)

test('finds every ink by its own name, and all of them by nothing', () => {
  for (const { name } of INKS) expect(find(name)).toContain(name)
  expect(find(' ')).toHaveLength(75)
})

test('finds colours in English and in the reader’s language, with or without accents', () => {
  expect(find('gold')).toEqual(['871 C'])
  expect(find('WEISS')).toEqual(['White C'])
  expect(find('grun')).toEqual(find('green'))
  expect(find('warm grau 4')).toEqual(['Warm Gray 4 C'])
  expect(find('tartan')).toEqual([])
})
