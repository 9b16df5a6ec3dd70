/**
 * Redraws everything in `public/` from the shop's own drawings, and takes the screenshots again.
 * Run it with `npm run images`. It needs Chromium, and ImageMagick to keep the files small.
 */
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { chromium, type Page } from '@playwright/test'
import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { PRODUCTS, slugOfProduct } from '#domain/catalog/catalog.ts'
import { AppIcon, ProductImage, SocialImage } from './brand-images.tsx'
import { findChromium, QUIET_FLAGS } from './find-chromium.mjs'
import { savePng } from './save-png.ts'
import { takeScreenshots } from './take-screenshots.ts'

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2',
)
const STYLE = `
  @font-face { font-family: Bricolage; font-weight: 200 800; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
  body { margin: 0; font-family: Bricolage }
  body > svg { display: block; width: 100vw; height: 100vh }`

async function draw(page: Page, name: string, image: ReactElement, width: number, height = width): Promise<void> {
  await page.setViewportSize({ width, height })
  await page.setContent(`<style>${STYLE}</style>${renderToStaticMarkup(image)}`)
  await page.evaluate(() => document.fonts.ready)
  savePng(`public/${name}.png`, await page.screenshot({ omitBackground: true }))
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
try {
  const page = await browser.newPage()
  for (const size of [192, 512]) {
    await draw(page, `icons/icon-${size}`, <AppIcon />, size)
    await draw(page, `icons/maskable-${size}`, <AppIcon isMasked />, size)
  }
  await draw(page, 'icons/apple-touch-icon', <AppIcon isMasked />, 180)
  writeFileSync('public/favicon.svg', `${renderToStaticMarkup(<AppIcon />)}\n`)
  await draw(page, 'social', <SocialImage />, 1200, 630)
  for (const product of PRODUCTS) {
    await draw(page, `products/${slugOfProduct(product)}`, <ProductImage product={product} />, 640)
  }
  await takeScreenshots(page)
} finally {
  await browser.close()
}
