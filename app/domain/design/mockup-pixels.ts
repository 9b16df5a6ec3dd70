/** The most that a mock-up's picture may have. A3 at 300 dpi fits, and so does a 24-megapixel photo. */
export const MOCKUP_PIXELS = { total: 25_000_000, side: 10_000 }

export function hasTooManyPixels({ width, height }: { width: number; height: number }): boolean {
  return width * height > MOCKUP_PIXELS.total || Math.max(width, height) > MOCKUP_PIXELS.side
}
