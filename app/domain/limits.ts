/** The app checks these before it queues anything, and the server checks them again. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  headerBytes: 16 * 1024,
  pathCharacters: 2048,
  linesPerOrder: 100,
  boxesPerLine: 8,
  unitsPerLine: 2500,
  cupsPerQuote: 1_000_000_000,
  leastFillLineMl: 10,
  lineCharacters: 300,
  messageCharacters: 10_000,
  artworkBytes: 25 * 1024 * 1024,
  visitsPerBatch: 200,
  visitBytesPerDay: 10 * 1024 * 1024,
  submissionsPerPage: 500,
  visitsPerPage: 5000,
} as const

/** The most that one order's artwork files may come to. */
export const ARTWORK_BYTES_PER_ORDER = 100 * 1024 * 1024
