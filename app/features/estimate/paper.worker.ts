import { addFooters, drawCommonPart } from '#domain/paper/draw.ts'
import type { Paper } from '#domain/paper/paper.ts'
import { createPdf } from '#domain/paper/pdf.ts'

export interface PaperJob {
  paper: Paper
  fonts: ArrayBuffer[]
}

async function draw({ paper, fonts }: PaperJob): Promise<Blob> {
  const pdf = await createPdf(paper, { brand: fonts.map((font) => new Uint8Array(font)) })
  const chunks: BlobPart[] = []
  const ended = new Promise((resolve, reject) =>
    pdf
      .on('data', (chunk) => chunks.push(chunk))
      .on('end', resolve)
      .on('error', reject),
  )
  for (const part of paper.parts) drawCommonPart(pdf, part)
  addFooters(pdf, paper)
  pdf.end()
  await ended
  return new Blob(chunks)
}

addEventListener('message', ({ data }: MessageEvent<PaperJob>) =>
  draw(data).then((pdf) => postMessage(pdf), reportError),
)
