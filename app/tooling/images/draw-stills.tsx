import { writeFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import sharp from 'sharp'
import { Cup } from '#cup/cup.tsx'
import { CupHolder } from '#cup/cup-holder.tsx'
import { onRim, viewBoxOf } from '#cup/cup-shape.ts'
import { serveOutlines } from '#cup/outlines/testing/serve-outlines.ts'
import { STILL_SIZES, stillFrameOf, stillPathOf } from '#cup/stills.ts'
import { isCup, PRODUCTS, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { savePicture } from './save-picture.ts'
import { SHOTS, type Shot, WITH_LANYARD } from './shots.ts'

/** Twice the largest still's, so that shrinking smooths every edge. */
const PIXELS_PER_MM = 2 * STILL_SIZES.large

/** A product's still as a PNG at full size. */
export interface Master {
  product: Product
  png: Buffer
}

function svgOver(product: Product, drawing: ReactElement): Buffer {
  const frame = stillFrameOf(product)
  const size = { width: frame.width * PIXELS_PER_MM, height: frame.height * PIXELS_PER_MM }
  return Buffer.from(
    renderToStaticMarkup(
      <svg xmlns="http://www.w3.org/2000/svg" viewBox={viewBoxOf(frame)} {...size} aria-hidden="true">
        {drawing}
      </svg>,
    ),
  )
}

async function paint(page: Page, product: Product, shot: Shot): Promise<Buffer> {
  const address = await page.evaluate(([shot, zoom]) => window.studio.paint(shot, zoom), [shot, PIXELS_PER_MM] as const)
  const holder = svgOver(product, <CupHolder kind={shot.holder ?? ''} transform={onRim(shot.cup)} />)
  const cup = Buffer.from(await (await fetch(address)).arrayBuffer())
  return sharp(holder)
    .composite([{ input: cup, gravity: 'south', blend: 'dest-over' }])
    .png()
    .toBuffer()
}

async function drawKit(product: Product): Promise<Master> {
  const kit = (
    <svg {...stillFrameOf(product)} aria-hidden="true">
      <Cup product={product} />
    </svg>
  )
  return { product, png: await sharp(svgOver(product, kit)).png().toBuffer() }
}

function saveStill(name: string, { product, png }: Master, size: keyof typeof STILL_SIZES): Promise<void> {
  const height = stillFrameOf(product).height * STILL_SIZES[size]
  return savePicture(`public${stillPathOf(name, size)}`, sharp(png).resize({ height }))
}

/** The server cannot trace, so the demo's orders carry outlines that were traced here. */
async function traceForDemo(page: Page): Promise<void> {
  const traced = []
  for (const { product, shot } of SHOTS) {
    const { cupColor, inkColor } = shot
    traced.push({
      productId: product.id,
      cupColor,
      inkColor,
      ...(await page.evaluate((shot) => window.studio.trace(shot), shot)),
    })
  }
  await writeFile('api/demo/traced-samples.json', `${JSON.stringify(traced, null, 2)}\n`)
}

export async function drawStills(page: Page): Promise<Master[]> {
  const studio = await serveOutlines(`${import.meta.dirname}/studio-script.ts`)
  try {
    await page.goto(studio.url)
    const masters: Master[] = []
    for (const { product, shot } of SHOTS) masters.push({ product, png: await paint(page, product, shot) })
    for (const product of PRODUCTS) if (!isCup(product)) masters.push(await drawKit(product))
    for (const master of masters) {
      await saveStill(slugOfProduct(master.product), master, 'large')
      if (isCup(master.product)) await saveStill(slugOfProduct(master.product), master, 'small')
    }
    const { product, shot } = WITH_LANYARD
    await saveStill('lanyard', { product, png: await paint(page, product, shot) }, 'large')
    await traceForDemo(page)
    return masters
  } finally {
    studio.close()
  }
}
