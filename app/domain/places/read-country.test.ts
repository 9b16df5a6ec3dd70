import { expect, test } from 'vitest'
import { LANGUAGES } from '../language.ts'
import { countriesIn } from './countries.ts'
import { countryCodeOf, readCountry } from './read-country.ts'
import { MEMBER_STATES } from './territory.ts'

test('every member state is known by its own name and by its three letters', () => {
  const names =
    'Österreich België България Κύπρος Česko Deutschland Danmark Eesti España Suomi France Ελλάδα Hrvatska ' +
    'Magyarország Éire Italia Lietuva Lëtzebuerg Latvija Malta Nederland Polska Portugal România Sverige Slovenija Slovensko'
  const codes =
    'AUT BEL BGR CYP CZE DEU DNK EST ESP FIN FRA GRC HRV HUN IRL ITA LTU LUX LVA MLT NLD POL PRT ROU SWE SVN SVK'
  for (const all of [names, names.toUpperCase(), codes]) {
    expect(all.split(' ').map((name) => countryCodeOf(name))).toEqual(MEMBER_STATES)
  }
})

test.each([
  ['Canarias', 'ES'],
  ['Ceuta', 'ES'],
  ['Espanya', 'ES'],
  ['Republic of Ireland', 'IE'],
  ['Norge', 'NO'],
  ['Україна', 'UA'],
  ['日本', 'JP'],
  ['U.K.', 'GB'],
  ['N/A', undefined],
  ['--', undefined],
])('%s is %s', (typed, code) => {
  expect(countryCodeOf(typed)).toBe(code)
})

test('every name that the form suggests is read back as its country', () => {
  const misread = LANGUAGES.flatMap(countriesIn).filter(({ code, name }) => countryCodeOf(name) !== code)
  expect(misread).toEqual([])
})

test('a doubtful country can be shown, and gives no code', () => {
  expect(readCountry('IR', 'D02 X285')).toMatchObject({ code: 'IR', isDoubtful: true })
  expect(countryCodeOf('IR', 'D02 X285')).toBeUndefined()
})
