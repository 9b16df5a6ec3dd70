import type { Language } from '../language.ts'
import { pathTo } from './routes.ts'

export const BOXES = ['orders', 'messages'] as const
export type Box = (typeof BOXES)[number]

export type PanelSection = '' | 'board' | Box | 'prices' | 'settings'

/** The address of a part of the owner's panel, or of one order or message in it. */
export function panelPath(language: Language, section: PanelSection, id?: string): string {
  return pathTo('owner', language, id ? `${section}/${encodeURIComponent(id)}` : section)
}

/** Where an address of the first release leads: `?tab=inbox&box=messages&open=…` is in e-mails that were sent. */
export function movedPanelAddress(language: Language, search: string): string | undefined {
  const query = new URLSearchParams(search)
  const [tab, box, open] = [query.get('tab'), query.get('box'), query.get('open')]
  if (tab === null) return undefined
  for (const name of ['tab', 'box', 'open']) query.delete(name)
  const path =
    tab === 'inbox'
      ? panelPath(language, box === 'messages' ? box : 'orders', open ?? undefined)
      : panelPath(language, tab === 'prices' || tab === 'settings' ? tab : '')
  return String(query) ? `${path}?${query}` : path
}
