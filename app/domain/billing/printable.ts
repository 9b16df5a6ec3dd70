/** What the server's fonts have: Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Georgian and common signs. */
const PRINTABLE =
  /^[\u0300-\u034f\u05b0-\u05c3\t\n -\u02e9\u0370-\u0525\u0531-\u055f\u0561-\u0587\u05d0-\u05ea\u05f0-\u05f4\u060c\u061b\u061f\u0621-\u063a\u0640-\u0655\u0660-\u0670\u0679-\u06bf\u06cc\u06f0-\u06f9\u10d0-\u10fc\u1e00-\u1efb\u1f00-\u2064\u20a0-\u20b5\u2116\u2122\u2190-\u2311\u2500-\u269c]*$/u

/** Those of the texts that a PDF may spoil. */
export function unprintable(texts: string[]): string[] {
  return [...new Set(texts.filter((text) => !PRINTABLE.test(text)))]
}
