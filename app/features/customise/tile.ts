import { cva } from '#styled/css'

/** Equal tiles, as many to a row as fit. */
export const tiles = cva({
  base: { display: 'grid', gap: '2' },
  variants: {
    width: {
      narrow: { gridTemplateColumns: 'repeat(auto-fill, minmax(4rem, 1fr))' },
      medium: { gridTemplateColumns: 'repeat(auto-fill, minmax(6.25rem, 1fr))' },
      wide: { gridTemplateColumns: 'repeat(auto-fill, minmax(8rem, 1fr))' },
    },
  },
})

/** A tile's lines, one under another. */
export const tileLines = cva({
  base: { display: 'grid', justifyItems: 'center', textAlign: 'center', lineHeight: 1.25, paddingBlock: '1' },
  variants: { pictured: { true: { gap: '1', marginInline: '-2.5', fontSize: 'xs' } } },
})

export const smallPrint = cva({ base: { fontSize: 'xs', fontWeight: 400, color: 'muted' } })
