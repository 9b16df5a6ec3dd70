import { createHash } from 'node:crypto'
import { BOOT_SCRIPT } from './boot-script.ts'
import { IMPORT_MAP, STYLES } from './built-client.ts'

const hashOf = (inline: string): string => `'sha256-${createHash('sha256').update(inline).digest('base64')}'`

export const SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' ${hashOf(BOOT_SCRIPT)} ${hashOf(IMPORT_MAP)}`,
  `style-src 'self' ${hashOf(STYLES)}`,
  // Artwork and documents are shown from the device's own storage.
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ')
