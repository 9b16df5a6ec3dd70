import extendedLatin from '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-ext-wght-normal.woff2?url'
import latin from '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2?url'
import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { findProduct, type Product } from '#domain/catalog/catalog.ts'
import { type EstimateContent, estimatePaper } from './estimate-paper.ts'
import type { PaperJob } from './paper.worker.ts'
import { rowPicture } from './row-picture.ts'

export const PDF = 'application/pdf'

function drawInWorker(job: PaperJob): Promise<Blob> {
  const worker = new Worker(new URL('./paper.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage(job)
  }).finally(() => worker.terminate())
}

export async function makeEstimateFile(content: EstimateContent, products: Product[], i18n: I18n): Promise<File> {
  const fonts = await Promise.all([latin, extendedLatin].map(async (url) => (await fetch(url)).arrayBuffer()))
  const pictures: ArrayBuffer[] = []
  // One at a time, since a tablet has memory for only so many canvases.
  for (const { row } of content.estimate.rows) {
    pictures.push(await rowPicture(findProduct(products, row.productId) as Product, row))
  }
  const pdf = await drawInWorker({ paper: estimatePaper(content, pictures, i18n), fonts })
  const name = `Bullcup ${i18n._(msg`Estimate`)} ${content.today}.pdf`.replaceAll(' ', '-')
  return new File([pdf], name, { type: PDF })
}
