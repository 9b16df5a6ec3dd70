import type { Config } from '@pandacss/dev'

const themed = (base: string, _osDark: string) => ({ value: { base, _osDark } })
const tokens = (values: Record<string, string>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]))
/** The scale counts quarters of a rem, so 11 is the 44 px of a touch target. */
const STEPS = [
  0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96,
]
const scale = Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`]))
const heading = (fontSize: string, lineHeight: number, letterSpacing: string, fontWeight: number) => ({
  value: { fontSize, lineHeight, letterSpacing, fontWeight },
})

export const theme: NonNullable<Config['theme']> = {
  breakpoints: { sm: '640px', md: '768px', lg: '1024px', xl: '1280px' },
  tokens: {
    fonts: tokens({ body: 'Bricolage, system-ui, sans-serif' }),
    fontSizes: tokens({ xs: '0.8125rem', sm: '0.9375rem', md: '1.0625rem', lg: '1.25rem', xl: '1.5rem' }),
    spacing: tokens({ ...scale, gutter: 'clamp(1rem, 4vw, 2.5rem)', section: 'clamp(3rem, 8vw, 6.5rem)' }),
    sizes: tokens({ ...scale, full: '100%', prose: '42rem', page: '80rem' }),
    radii: tokens({ sm: '0.5rem', md: '0.875rem', lg: '1.5rem', xl: '2.25rem', full: '999px' }),
    zIndex: tokens({ header: '10', overlay: '20', popover: '30', toast: '40' }),
  },
  semanticTokens: {
    colors: {
      ground: themed('#faf6ee', '#101613'),
      surface: themed('#fffefb', '#19221d'),
      sunken: themed('#f1eadb', '#222d27'),
      /** What a cup stands on: mid enough for white and black ink alike. */
      stage: themed('#e4dcc9', '#3a4a42'),
      /** The disc behind the cups of the hero. */
      sun: themed('#f7e3ad', '#d9c48c'),
      /** A wall for each product, with the disc and the figures on it. */
      poster: {
        lime: themed('#c3dd7c', '#4a6320'),
        lilac: themed('#b9a6f2', '#4b3a8c'),
        lemon: themed('#ffd54d', '#7d5c0c'),
        coral: themed('#ff9d8a', '#8c3428'),
        sky: themed('#86cdf5', '#17587f'),
        mint: themed('#8fdcb6', '#1f6648'),
        light: themed('#fffdf4b8', '#fff6dcb0'),
        ink: themed('#10201a', '#faf6ee'),
      },
      text: themed('#171b18', '#f3efe5'),
      muted: themed('#545a53', '#b1b9af'),
      line: themed('#e0d8c6', '#313e37'),
      /** The edge of a control, at 3:1 against any ground. */
      edge: themed('#7f8178', '#7f8c83'),
      scrim: themed('#0b1a13a6', '#000000b8'),
      brand: {
        DEFAULT: themed('#0d4a35', '#8fdcb6'),
        contrast: themed('#faf6ee', '#0b1f17'),
        soft: themed('#dfebdd', '#1b3529'),
        /** The green of whole sections, in both themes. */
        deep: themed('#0d4a35', '#0f3d2d'),
        onDeep: themed('#faf6ee', '#f3efe5'),
        mutedOnDeep: themed('#c0dccb', '#b7d3c2'),
      },
      /** For the main action only. */
      accent: {
        DEFAULT: themed('#ff6a33', '#ff7a47'),
        hover: themed('#ff8352', '#ff9468'),
        contrast: themed('#1c0d05', '#1c0d05'),
      },
      waiting: { DEFAULT: themed('#6b4a00', '#f3d488'), soft: themed('#fbedc4', '#382e13') },
      danger: { DEFAULT: themed('#a8231a', '#ffa79e'), soft: themed('#fde8e4', '#401d1a') },
    },
    shadows: {
      raised: themed('0 1px 2px #171b180f, 0 12px 32px -12px #171b1833', '0 12px 32px -12px #000c'),
    },
  },
  textStyles: {
    display: heading('clamp(2.25rem, 1.2rem + 5vw, 5.25rem)', 0.98, '-0.04em', 800),
    title: heading('clamp(1.75rem, 1.2rem + 2.6vw, 3.25rem)', 1.04, '-0.03em', 780),
    heading: heading('clamp(1.25rem, 1.15rem + 0.5vw, 1.5rem)', 1.15, '-0.02em', 720),
    lead: heading('clamp(1.125rem, 1.05rem + 0.5vw, 1.375rem)', 1.42, '-0.005em', 400),
    eyebrow: { value: { fontSize: '0.8125rem', fontWeight: 700, letterSpacing: '0.08em', textTransform: 'uppercase' } },
    price: { value: { fontWeight: 720, fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' } },
  },
  layerStyles: {
    card: { value: { background: 'surface', border: '1px solid {colors.line}', borderRadius: 'lg' } },
  },
  keyframes: {
    fade: { from: { opacity: 0 } },
    rise: { from: { opacity: 0, transform: 'translateY(1rem)' } },
    slide: { from: { transform: 'translateX(100%)' } },
    spin: { to: { transform: 'rotate(1turn)' } },
  },
}
