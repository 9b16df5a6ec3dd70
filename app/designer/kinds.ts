import type { I18n, MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Coins, ImagePlus, type LucideIcon, QrCode, Recycle, Type } from 'lucide-react'
import type { Content } from '#domain/design/design.ts'

export const KINDS: Record<Content['kind'], { label: MessageDescriptor; Icon: LucideIcon }> = {
  image: { label: msg`Image`, Icon: ImagePlus },
  text: { label: msg`Text`, Icon: Type },
  deposit: { label: msg`Deposit`, Icon: Coins },
  return: { label: msg`Return me`, Icon: Recycle },
  qr: { label: msg`QR code`, Icon: QrCode },
}

/** What an element is called in lists and advice. */
export function nameOf(content: Content, i18n: I18n): string {
  if (content.kind === 'image') return content.file.name
  return content.kind === 'text' ? content.text.replace(/\s+/g, ' ') : i18n._(KINDS[content.kind].label)
}
