import { toBlob } from 'pdfkit/output'
import { addFooters, drawCommonPart } from '#domain/paper/draw.ts'
import type { Paper } from '#domain/paper/paper.ts'
import { createPdf } from '#domain/paper/pdf.ts'

export interface PaperJob {
  paper: Paper
  fonts: ArrayBuffer[]
}

async function draw({ paper, fonts }: PaperJob): Promise<Blob> {
  const pdf = await createPdf(paper, { brand: fonts.map((font) => new Uint8Array(font)) })
  const written = toBlob(pdf)
  for (const part of paper.parts) drawCommonPart(pdf, part)
  addFooters(pdf, paper)
  pdf.end()
  return written
}

addEventListener('message', ({ data }: MessageEvent<PaperJob>) =>
  draw(data).then((pdf) => postMessage(pdf), reportError),
)
