import fc from 'fast-check'
import { BC35, BC55 } from './goods.ts'
import { anyHistory, type History } from './history.ts'
import { Papers } from './papers.ts'
import { Shop, usePlainFiles } from './shop.ts'
import { erase, STEPS } from './steps.ts'
import { assertViews } from './views.ts'
import { World } from './world.ts'

interface Options extends Pick<fc.Parameters, 'seed' | 'path' | 'numRuns' | 'endOnFailure'> {
  /** Draws each paper, and reads the PDF. */
  isDrawn?: boolean
  /** Puts a fault into the server, with spies. */
  breakServer?: () => void
}

/** Orders share a file, so a write costs more with each. A new shop costs more than a few of them. */
const HISTORIES_PER_SHOP = 5

async function live({ cart, steps, isErased }: History, world: World): Promise<void> {
  await world.place(cart)
  await assertViews(world)
  for (const step of steps) {
    const shown = world.order
    await STEPS[step.kind](world, step as never)
    // A refusal that changed anything shows in the next views.
    if (world.order !== shown) await assertViews(world)
  }
  // The next history finds an empty board, and cups that are not measured.
  const { model } = world
  if (model.isUnderWay) await STEPS.cancel(world)
  if (model.isAsked) await STEPS.dismiss(world)
  if (model.owedCents > 0) await STEPS.pay(world, {})
  if (model.refundCents > 0) await STEPS.refund(world, { cents: model.refundCents })
  if (steps.some(({ kind }) => kind === 'measure')) await STEPS.measure(world, { productIds: [BC35, BC55], cup: null })
  await world.waitForMail()
  if (isErased) await erase(world)
}

/** Plays random histories, and counts what happened in them. A failure is shrunk, and thrown with its seed. */
export async function simulate({ isDrawn = false, breakServer, ...runs }: Options): Promise<Record<string, number>> {
  const happened: Record<string, number> = {}
  const count = (what: string): void => {
    happened[what] = (happened[what] ?? 0) + 1
  }
  let shop: Shop | undefined
  async function leaveShop(): Promise<void> {
    await shop?.remove()
    shop = undefined
  }
  const property = fc.asyncProperty(anyHistory, async (history) => {
    count('histories')
    if (happened.histories % 500 === 0) console.log(`History ${happened.histories}`)
    if (!shop) {
      shop = new Shop()
      await shop.start()
    }
    const papers = new Papers(isDrawn)
    usePlainFiles()
    breakServer?.()
    await live(history, new World(shop, papers, count)).catch(async (error) => {
      await leaveShop()
      throw error
    })
    if (happened.histories % HISTORIES_PER_SHOP === 0) await leaveShop()
  })
  await fc.assert(property, { ...runs, includeErrorInReport: true }).finally(leaveShop)
  return happened
}
