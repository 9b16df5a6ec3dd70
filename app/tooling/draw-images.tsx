/**
 * Redraws everything in `public/` from the shop's own drawings. The screenshots are of the last build.
 * Run it with `npm run images`. It needs Chromium, and ImageMagick to keep the files small.
 */
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { PRODUCTS, slugOfProduct } from '#domain/catalog.ts'
import { ShopProcess } from '#e2e/support/shop-process.ts'
import { AppIcon, ProductImage, SocialImage } from './brand-images.tsx'
import { findChromium, QUIET_FLAGS } from './find-chromium.mjs'

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2',
)
const STYLE = `
  @font-face { font-family: Bricolage; font-weight: 200 800; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
  body { margin: 0; font-family: Bricolage }
  body > svg { display: block; width: 100vw; height: 100vh }`

function save(name: string, png: Buffer): void {
  const path = `public/${name}.png`
  mkdirSync(dirname(path), { recursive: true })
  execFileSync('convert', ['png:-', '+dither', '-colors', '255', '-strip', '-quality', '95', path], { input: png })
}

async function draw(page: Page, name: string, image: ReactElement, width: number, height = width): Promise<void> {
  await page.setViewportSize({ width, height })
  await page.setContent(`<style>${STYLE}</style>${renderToStaticMarkup(image)}`)
  await page.evaluate(() => document.fonts.ready)
  save(name, await page.screenshot({ omitBackground: true }))
}

async function photograph(page: Page, name: string, url: string, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height })
  await page.goto(url)
  await page.getByText('Ready for offline use').waitFor()
  save(name, await page.screenshot({ animations: 'disabled' }))
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
const shop = new ShopProcess()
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
  await shop.start()
  await photograph(page, 'screenshots/narrow', shop.url, 540, 1110)
  await photograph(page, 'screenshots/wide', shop.url, 1280, 800)
} finally {
  await browser.close()
  await shop.dispose()
}
