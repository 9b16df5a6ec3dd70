/** Thousands as any of the shop's languages groups them. What is counted comes whole, so 2.500 is never two and a half. */
const COUNT = /^(\d{1,15}|[1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3}){0,3})$/

/** A count as people type it: "48000", "48.000" or "48 000". Undefined for anything else. */
export function readCount(typed: string): number | undefined {
  const [, figure] = COUNT.exec(typed.normalize('NFKC').replace(/\s+/g, ' ').trim()) ?? []
  return figure === undefined ? undefined : Number(figure.replace(/\D/g, ''))
}
