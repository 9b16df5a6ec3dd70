import { expect, test } from 'vitest'
import { artworkTypeOf } from './artwork-type.ts'

const bytes = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0))
const utf16 = (text: string) => bytes(`\xff\xfe${[...text].join('\0')}\0`)

test.each([
  ['image/png', bytes('\x89PNG\r\n\x1a\n')],
  ['image/jpeg', bytes('\xff\xd8\xff\xe1')],
  ['image/webp', bytes('RIFF\x10\0\0\0WEBPVP8 ')],
  ['image/gif', bytes('GIF89a')],
  ['image/avif', bytes('\0\0\0\x1cftypavif')],
  ['image/avif', bytes('\0\0\0\x1cftypmif1\0\0\0\0mif1avif')],
  [undefined, bytes('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
  ['image/bmp', bytes('BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0')],
  [undefined, bytes('BMX races on Saturday')],
  ['image/tiff', bytes('II*\0')],
  ['image/tiff', bytes('MM\0*')],
  ['application/pdf', bytes('%PDF-1.6')],
  ['application/postscript', bytes('%!PS-Adobe-3.0 EPSF-3.0')],
  ['application/postscript', bytes('\xc5\xd0\xd3\xc6')],
  ['image/svg+xml', bytes('<svg/>')],
  ['image/svg+xml', bytes('\xef\xbb\xbf\r\n<?xml version="1.0"?>\r\n<!-- <b> -->\r\n<svg\r\n>')],
  ['image/svg+xml', bytes('<!DOCTYPE svg PUBLIC "a" "b" [ <!ENTITY ns "c"> ]><svg >')],
  ['image/svg+xml', utf16('<svg >')],
  [undefined, bytes('')],
  [undefined, bytes('RIFF\x10\0\0\0WAVE')],
  [undefined, bytes('<!DOCTYPE html><html><svg></svg></html>')],
  [undefined, bytes('<!-- <svg > never closed')],
])('reads %s from the first bytes (%#)', (type, head) => {
  expect(artworkTypeOf(head)).toBe(type)
})
