import { expect, test } from 'vitest'
import { suggestCountries } from './suggest-countries.ts'

test.each([
  ['s', 'en', ['Slovakia', 'Slovenia', 'Spain', 'Sweden', 'Samoa']],
  [' spa', 'en', ['Spain']],
  ['oster', 'de', ['Österreich']],
  ['Deutschland', 'es', ['Alemania']],
  ['kingdom', 'en', ['United Kingdom']],
  ['UK', 'en', ['Ukraine', 'United Kingdom']],
  ['Niger', 'en', ['Niger', 'Nigeria']],
  ['Spain', 'en', []],
  ['Atlantis', 'en', []],
  [' ', 'en', []],
])('"%s" in %s suggests %j', (typed, language, names) => {
  expect(suggestCountries(typed, language)).toEqual(names)
})
