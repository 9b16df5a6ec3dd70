import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'

/** Writes a picture with 255 colours, which keeps it small. It needs ImageMagick. */
export function savePng(path: string, png: Buffer): void {
  mkdirSync(dirname(path), { recursive: true })
  execFileSync('convert', ['png:-', '+dither', '-colors', '255', '-strip', '-quality', '95', path], { input: png })
}
