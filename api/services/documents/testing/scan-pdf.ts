import { execFileSync } from 'node:child_process'
import jsQR from 'jsqr'
import sharp from 'sharp'

/** The QR code on a page, as a scanner reads it from a print at 300 dpi. */
export async function scanPdf(pdf: Buffer, page = 1): Promise<{ text: string; version: number } | undefined> {
  // Without smoothing, Ghostscript blackens every pixel that a module touches.
  const look = ['-sDEVICE=pnggray', '-r300', '-dGraphicsAlphaBits=4']
  const options = ['-q', ...look, `-dFirstPage=${page}`, `-dLastPage=${page}`, '-o', '-', '-']
  const picture = sharp(execFileSync('gs', options, { input: pdf }))
    .toColourspace('srgb')
    .ensureAlpha()
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true })
  const code = jsQR(new Uint8ClampedArray(data), info.width, info.height)
  return code ? { text: code.data, version: code.version } : undefined
}
