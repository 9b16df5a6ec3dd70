/** Safari reads the link after the click has returned. */
const KEEP_URL_MS = 60_000

/** Hands a file to the browser's downloads. */
export function saveFile(blob: Blob, filename: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: filename })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS)
}
