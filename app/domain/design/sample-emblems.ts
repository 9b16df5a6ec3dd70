/** Each emblem is one path in a square of 100 about the origin, to be filled by the even-odd rule. */
const round = (value: number): number => Math.round(value * 10) / 10
const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

/** Degrees run clockwise from straight up. */
function polar(radius: number, degrees: number, [x, y] = [0, 0]): string {
  const angle = (degrees * Math.PI) / 180
  return `${round(x + radius * Math.sin(angle))} ${round(y - radius * Math.cos(angle))}`
}

const disc = (x: number, y: number, r: number): string =>
  `M${round(x - r)} ${round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`

const star = (x: number, y: number, r: number, points = 5, waist = 0.42): string =>
  `M${times(2 * points, (index) => `${polar(index % 2 ? r * waist : r, (180 * index) / points, [x, y])} `)}z`

const wave = (y: number, humps: number): string =>
  `M${-humps * 6} ${y}q6-5 12 0${'t12 0'.repeat(humps - 1)}v4.5q-6 ${humps % 2 ? -5 : 5}-12 0${'t-12 0'.repeat(humps - 1)}z`

function ray(index: number): string {
  const degrees = index * 15 - 82.5
  const corner = (radius: number, aside: number): string => polar(radius, degrees + aside, [0, 12])
  return `M${corner(27, -3.2)}L${corner(49, -4.2)} ${corner(49, 4.2)} ${corner(27, 3.2)}z`
}

const BALL_ROWS = [-34.5, -26, -13.5, 0, 13.5, 26, 34.5]
const BALL_COLUMNS = [-1, -0.68, -0.25, 0.25, 0.68, 1]

/** One mirror of a ball that has six rows of five. The gaps are equal, so that none fills with ink. */
function mirror(index: number): string {
  const corner = (right: number, down: number): string => {
    const y = (BALL_ROWS[Math.floor(index / 5) + down] ?? 0) + (down ? -1.1 : 1.1)
    const x = Math.sqrt(38 ** 2 - y ** 2) * (BALL_COLUMNS[(index % 5) + right] ?? 0) + (right ? -1.2 : 1.2)
    return `${round(x)} ${round(8 + y)} `
  }
  return `M${corner(0, 0)}${corner(1, 0)}${corner(1, 1)}${corner(0, 1)}z`
}

const grapes = (row: number, count: number): string =>
  times(count, (index) => disc((index - (count - 1) / 2) * 18, row * 15.6 - 8, 8))

export const EMBLEMS = {
  sunrise: `M-22 12a22 22 0 0 1 44 0z${times(12, ray)}${wave(19, 8)}${wave(30, 6)}`,
  crest:
    'M0-48 38-38V2C38 24 20 39 0 48-20 39-38 24-38 2V-38zM0-43.5-34-34.5V2C-34 21-18 35 0 43.5 18 35 34 21 34 2V-34.5z' +
    `M0-39 30-31V-4H-30V-31z${star(0, -19, 13)}M-30 0h10v26C-26 19-30 11-30 2zM30 0H20v26C26 19 30 11 30 2z` +
    'M-13.5 0h10v37.2l-10-5.7zM13.5 0h-10v37.2l10-5.7z',
  sail: `M2-48C22-30 32-8 33 12H2zM-3-36V12H-32C-26-6-16-23-3-36zM-36 17H38L28 29H-27z${wave(37, 8)}${disc(-31, -33, 9)}`,
  mirrorBall: `M-1.5-48h3v20h-3z${times(30, mirror)}${star(-37, -28, 12, 4, 0.28)}${star(36, -33, 9, 4, 0.28)}${star(41, 38, 8, 4, 0.28)}`,
  grapes: `M-2-18C-2-30-5-38-11-44l4-3C0-40 2-30 2-18zM5-23C6-40 20-48 38-44 36-28 22-19 5-23z${grapes(0, 4)}${grapes(1, 3)}${grapes(2, 2)}${grapes(3, 1)}`,
}
