const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}

export function openTag(name: string, attributes: Record<string, string>): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeMarkup(value)}"`)
  return `<${name}${written.join('')}>`
}

/** JSON that cannot close the script element that holds it. */
export function dataScript(attributes: Record<string, string>, data: unknown): string {
  return `${openTag('script', attributes)}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`
}
