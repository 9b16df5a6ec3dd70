import { cva } from '#styled/css'

/** One thing under another. Its column never grows past its parent, however long a word is. */
export const stack = cva({
  base: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start' },
  variants: {
    gap: { 1: { gap: '1' }, 2: { gap: '2' }, 3: { gap: '3' }, 4: { gap: '4' }, 6: { gap: '6' }, 10: { gap: '10' } },
  },
  defaultVariants: { gap: 4 },
})

/** Things side by side, wrapping where they do not fit. */
export const row = cva({
  base: { display: 'flex', flexWrap: 'wrap', alignItems: 'center' },
  variants: {
    gap: { 1: { gap: '1' }, 2: { gap: '2' }, 3: { gap: '3' }, 4: { gap: '4' } },
    spread: { true: { justifyContent: 'space-between' } },
  },
  defaultVariants: { gap: 3 },
})
