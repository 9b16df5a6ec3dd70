/** Invisible characters that ride along when text is pasted. Joiners stay: emoji and some scripts need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?![\t\n\r])\p{Cc}|\p{Cs}/gu

/** Text of several lines as it was meant: composed accents, plain spaces, one kind of line break. */
export function cleanText(typed: string): string {
  return typed
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize('NFC')
    .trim()
}

export function cleanLine(typed: string): string {
  return cleanText(typed).replace(/\s+/g, ' ')
}

const UNACCENTED: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', ς: 'σ', ı: 'i', '’': "'" }

/** The form in which text is compared and searched: no case and no accents. */
export function fold(text: string): string {
  return cleanLine(text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[łøđßςı’]/g, (letter) => UNACCENTED[letter] ?? letter)
}
