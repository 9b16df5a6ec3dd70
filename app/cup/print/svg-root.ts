import { startOfRoot } from '#domain/design/artwork-type.ts'

const ROOT_TAG = /^(<(?:\w+:)?svg)(\s(?:"[^"]*"|'[^']*'|[^"'>])*)?>/

interface SplitSvg {
  prologue: string
  /** The root tag up to its attributes. */
  opening: string
  attributes: string
  content: string
}

/** The markup is edited as text, so that a buyer's file never becomes part of a document of ours. */
export function splitAtRoot(markup: string): SplitSvg {
  const start = startOfRoot(markup)
  const [tag, opening, attributes = ''] = ROOT_TAG.exec(markup.slice(start)) ?? []
  if (!tag || !opening) throw new Error('The file has no svg element')
  // The declaration names an encoding that the text no longer has.
  const prologue = markup.slice(0, start).replace(/^\s*<\?xml\s[^>]*>/, '')
  return { prologue, opening, attributes, content: markup.slice(start + tag.length) }
}
