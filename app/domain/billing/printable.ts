/**
 * What the PDFs print right: Latin, Greek, Cyrillic, Armenian, Georgian and common signs. Their font has no Chinese,
 * and they set every line from left to right, which spoils Arabic and Hebrew.
 */
const PRINTABLE =
  /^[\u0300-\u034f\t\n -\u02e9\u0370-\u0525\u0531-\u055f\u0561-\u0587\u10d0-\u10fc\u1e00-\u1efb\u1f00-\u2064\u20a0-\u20b5\u2116\u2122\u2190-\u2311\u2500-\u269c]*$/u

/** Those of the texts that a PDF may spoil. */
export function unprintable(texts: string[]): string[] {
  return [...new Set(texts.filter((text) => !PRINTABLE.test(text)))]
}
