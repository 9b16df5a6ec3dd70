import { expect, test } from 'vitest'
import { listDesigns, saveDesign } from '#data/designs.ts'
import { openTab } from '#data/testing/test-tab.ts'
import { DesignKeeper } from './design-keeper.ts'

const saying = (text, name = '') => ({
  name,
  elements: [
    {
      content: { kind: 'text', text, font: 'anton', align: 'center', arc: 0 },
      placement: { side: 'front', x: 0, y: 0, scale: 0.5, rotation: 0 },
      invert: false,
    },
  ],
})

async function open(original, remember = true) {
  const tab = openTab({ url: '' })
  await saveDesign(original, { remember }, tab)
  const listed = async () =>
    (await listDesigns(tab)).map(
      ({ design, isRemembered }) => `${design.name}: ${design.elements[0].content.text}${isRemembered ? ', kept' : ''}`,
    )
  return { tab, keeper: new DesignKeeper(original, (error) => expect.unreachable(error), tab), listed }
}

test('changes to a kept design are one copy beside it, which goes when they are undone', async () => {
  const { keeper, listed } = await open(saying('2026', 'Summer'))
  await keeper.keep(saying('202', 'Summer'))
  await keeper.keep(saying('2027', 'Summer'), { replaces: 'passing' })
  expect(await listed()).toEqual(['Summer (2): 2027', 'Summer: 2026, kept'])
  await keeper.keep(saying('2026', 'Summer'))
  expect(await listed()).toEqual(['Summer: 2026, kept'])
})

test('changes that are left behind last an hour, and the kept design stays as it was', async () => {
  const { tab, keeper, listed } = await open(saying('2026', 'Summer'))
  await keeper.keepIfChanged(saying('2027', 'Summer'))
  expect(await listed()).toEqual(['Summer (2): 2027', 'Summer: 2026, kept'])
  tab.clockOffsetMs = 60 * 60_000
  expect(await listed()).toEqual(['Summer: 2026, kept'])
})

test('a kept design that is named by its words outlasts other words', async () => {
  const { keeper, listed } = await open(saying('2026', '2026'))
  expect((await keeper.keep(saying('2027'))).name).toBe('2027')
  expect(await listed()).toEqual(['2027: 2027', '2026: 2026, kept'])
})

test('it is replaced when the buyer says so', async () => {
  const { keeper, listed } = await open(saying('2026', 'Summer'))
  await keeper.keep(saying('2027', 'Summer'))
  await keeper.keep(saying('2027', 'Summer'), { replaces: 'any' })
  expect(await listed()).toEqual(['Summer: 2027, kept'])
})

test('a corrected row keeps its name, unless another row has that name', async () => {
  const { keeper, listed } = await open(saying('2026', 'Summer'), false)
  await keeper.keep(saying('2027', 'Summer'), { replaces: 'passing' })
  expect(await listed()).toEqual(['Summer: 2027'])
  const beside = [saying('2026', 'summer')]
  expect((await keeper.keep(saying('2027', 'Summer'), { beside })).name).toBe('Summer (2)')
})

test("typing a kept design's name does not overwrite it", async () => {
  const { keeper, listed } = await open(saying('2026', 'Summer'))
  keeper.original = undefined
  await keeper.keep(saying('Another', 'Summer'), { remember: true })
  expect(await listed()).toEqual(['Summer (2): Another, kept', 'Summer: 2026, kept'])
})

test('a kept design can be let go, and kept again', async () => {
  const { keeper, listed } = await open(saying('2026', 'Summer'))
  await keeper.keep(saying('2026', 'Summer'), { remember: false })
  expect(await listed()).toEqual(['Summer: 2026'])
  await keeper.keep(saying('2026', 'Summer'), { remember: true })
  expect(await listed()).toEqual(['Summer: 2026, kept'])
})
