import { describe, expect, test } from 'vitest'
import { LIMITS } from '#domain/limits.ts'
import { addToCart, readCart, removeCartLine, restoreCartLine, setCartCode, updateCartLine } from './cart.ts'
import { DeviceDisk } from './testing/device-disk.ts'
import { LINE, openTab, type Tab } from './testing/test-tab.ts'

const NO_SERVER = { url: '' }
const boxes = (...quantities: number[]) => quantities.map((quantity) => ({ ...LINE, quantity }))
const boxesIn = async (tab: Tab) => (await readCart(tab)).lines.map(({ quantity }) => quantity)

describe.each([
  ['working', {}],
  ['full', { isFull: true }],
  ['unavailable', { isUnavailable: true }],
])('with storage %s', (_name, condition) => {
  const open = () => openTab(NO_SERVER, Object.assign(new DeviceDisk(), condition))

  test('a line is changed, removed, and brought back to its place once', async () => {
    const tab = open()
    await Promise.all(boxes(1, 2, 3).map((line) => addToCart(line, tab)))
    const [first, second] = (await readCart(tab)).lines
    await updateCartLine(first.id, { quantity: 8 }, tab)
    const removed = await removeCartLine(second.id, tab)
    expect(await boxesIn(tab)).toEqual([8, 3])
    if (removed) await Promise.all([restoreCartLine(removed, tab), restoreCartLine(removed, tab)])
    expect(await boxesIn(tab)).toEqual([8, 2, 3])
  })

  test('lines that would pass the limit are refused together', async () => {
    const tab = open()
    await addToCart(Array(LIMITS.linesPerOrder - 1).fill(LINE), tab)
    await expect(addToCart(boxes(1, 2), tab)).rejects.toMatchObject({ code: 'too_many_lines' })
    await addToCart(LINE, tab)
    expect(await boxesIn(tab)).toHaveLength(LIMITS.linesPerOrder)
  })
})

test('two tabs that change the cart at once lose nothing', async () => {
  const one = openTab(NO_SERVER)
  const other = openTab(NO_SERVER, one.disk)
  const code = { code: 'FERIA', percent: null }
  await Promise.all([addToCart(boxes(1), one), addToCart(boxes(2), other), setCartCode(code, other)])
  expect((await boxesIn(one)).sort()).toEqual([1, 2])
  expect((await readCart(one)).code).toEqual(code)
})

test('a cart held in memory is saved once there is room again', async () => {
  const tab = openTab(NO_SERVER)
  await addToCart(boxes(1), tab)
  tab.disk.isFull = true
  await addToCart(boxes(2), tab)
  tab.disk.isFull = false
  await addToCart(boxes(3), tab)
  expect(await boxesIn(openTab(NO_SERVER, tab.disk))).toEqual([1, 2, 3])
})
