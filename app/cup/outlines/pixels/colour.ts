/** Red, green and blue in one number, with red in the lowest byte, as a canvas keeps them. Alpha is ignored. */
export type Colour = number

export const redOf = (colour: Colour): number => colour & 255
export const greenOf = (colour: Colour): number => (colour >> 8) & 255
export const blueOf = (colour: Colour): number => (colour >> 16) & 255
export const alphaOf = (pixel: number): number => pixel >>> 24

export const pack = (red: number, green: number, blue: number): Colour =>
  Math.round(red) | (Math.round(green) << 8) | (Math.round(blue) << 16)

export function colourOf(hex: string): Colour {
  const value = Number.parseInt(hex.slice(1), 16)
  return pack(blueOf(value), greenOf(value), redOf(value))
}

export const hexOf = (colour: Colour): string =>
  `#${pack(blueOf(colour), greenOf(colour), redOf(colour)).toString(16).padStart(6, '0')}`

export const lightnessOf = (colour: Colour): number =>
  0.3 * redOf(colour) + 0.59 * greenOf(colour) + 0.11 * blueOf(colour)

/** The dot product of the steps from one colour to two others, weighted as the eye weighs them. */
function dot(from: Colour, a: Colour, b: Colour): number {
  return (
    0.3 * (redOf(a) - redOf(from)) * (redOf(b) - redOf(from)) +
    0.5 * (greenOf(a) - greenOf(from)) * (greenOf(b) - greenOf(from)) +
    0.2 * (blueOf(a) - blueOf(from)) * (blueOf(b) - blueOf(from))
  )
}

/** From black to white is 255. */
export const distance = (a: Colour, b: Colour): number => Math.sqrt(dot(a, b, b))

/** How much of `b` is in the blend of `a` and `b` that is nearest to a colour. */
export const shareIn = (colour: Colour, a: Colour, b: Colour): number =>
  Math.min(1, Math.max(0, dot(a, colour, b) / (dot(a, b, b) || 1)))

export function distanceToBlend(colour: Colour, a: Colour, b: Colour): number {
  const share = shareIn(colour, a, b)
  return Math.sqrt(Math.max(0, dot(a, colour, colour) - 2 * share * dot(a, colour, b) + share ** 2 * dot(a, b, b)))
}
