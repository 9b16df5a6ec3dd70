import { expect, test } from 'vitest'
import { splitAtRoot } from './svg-root.ts'

test.each(['<!--', '<svg a="', '<?', '<!DOCTYPE ['])('2 MB of %s in CDATA is passed over', (repeated) => {
  const content = `<style><![CDATA[${repeated.repeat(2 ** 21 / repeated.length)}]]></style></svg>`
  const split = splitAtRoot(`<svg id=">">${content}`)
  expect([split.attributes, split.content === content]).toEqual([' id=">"', true])
})

test.each(['<!--', '<?', '<!DOCTYPE [] ', '<svg a="', ' '])('2 MB of %j with no root is refused', (repeated) => {
  expect(() => splitAtRoot(repeated.repeat(2 ** 21 / repeated.length))).toThrow('no svg element')
})

test('a tag in a comment or an entity is not the root', () => {
  const prologue = '\n<!-- <svg a="1"> --><!DOCTYPE svg [<!ENTITY e "<svg >">]>\n'
  const split = splitAtRoot(`<?xml version="1.0"?>${prologue}<s:svg></s:svg>`)
  expect(split).toEqual({ prologue, opening: '<s:svg', attributes: '', content: '</s:svg>' })
})
