/** Redraws the icons, stills and link previews in `public/`, and the demo's designs. It needs Chromium. */
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { chromium, type Page } from '@playwright/test'
import type { ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { slugOfProduct } from '#domain/catalog/catalog.ts'
import { findChromium, QUIET_FLAGS } from '../find-chromium.mjs'
import { AppIcon, MailLogo, ProductImage, SocialImage } from './brand-images.tsx'
import { drawStills } from './draw-stills.tsx'
import { savePicture } from './save-picture.ts'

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
  await savePicture(`public/${name}`, await page.screenshot({ omitBackground: true }))
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
try {
  const page = await browser.newPage()
  for (const size of [192, 512]) {
    await draw(page, `icons/icon-${size}.png`, <AppIcon />, size)
    await draw(page, `icons/maskable-${size}.png`, <AppIcon isMasked />, size)
  }
  await draw(page, 'icons/apple-touch-icon.png', <AppIcon isMasked />, 180)
  writeFileSync('public/favicon.svg', `${renderToStaticMarkup(<AppIcon />)}\n`)
  await draw(page, '../api/services/mail/logo.png', <MailLogo />, 450, 120)
  const masters = await drawStills(await browser.newPage())
  await draw(page, 'social.jpg', <SocialImage masters={masters} />, 1200, 630)
  for (const master of masters) {
    await draw(page, `products/${slugOfProduct(master.product)}.jpg`, <ProductImage master={master} />, 1200, 630)
  }
} finally {
  await browser.close()
}
