import { getCatalogs } from '@lingui/cli/api'
import { getConfig } from '@lingui/conf'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '#domain/language.ts'

const catalogs = await getCatalogs(getConfig())

/** The values and tags that a text uses, whatever their order. */
const slotsOf = (text) => [...new Set(text.match(/\{\w+(?=[,}])(?<!(?:\bone|\bother|=\d) \{\w+)|<\/?\d+\/?>/g))].sort()

describe.each(catalogs.map((catalog) => [catalog.name, catalog]))('the %s texts', (_name, catalog) => {
  test('exist in all five languages, with the same values and none left over', async () => {
    const inSource = await catalog.collect()
    const faults = []
    for (const language of LANGUAGES) {
      const stored = (await catalog.read(language)) ?? {}
      for (const [id, { message }] of Object.entries(inSource)) {
        const translation = stored[id]?.translation
        if (!translation) faults.push(`${language} lacks: ${message}`)
        else if (String(slotsOf(translation)) !== String(slotsOf(message)))
          faults.push(`${language} has other values: ${translation}`)
      }
      for (const id of Object.keys(stored))
        if (!inSource[id]) faults.push(`${language} no longer needs: ${stored[id].message}`)
    }
    expect(Object.keys(inSource)).not.toHaveLength(0)
    expect(faults, 'Run `npm run texts`, then translate').toEqual([])
  })
})

// Loaded catalogs are merged, so the wording would depend on which page was opened last.
test.each(LANGUAGES)('in %s, a text reads the same in every area', async (language) => {
  const wordings = new Map()
  for (const catalog of catalogs) {
    for (const [id, { translation }] of Object.entries(await catalog.read(language))) {
      wordings.set(id, new Set([...(wordings.get(id) ?? []), translation]))
    }
  }
  expect([...wordings.values()].filter(({ size }) => size > 1)).toEqual([])
})
