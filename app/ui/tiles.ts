import { css, cva } from '#styled/css'

/** Rows of equal tiles. */
export const tiles = cva({
  base: { display: 'grid', gap: '2' },
  variants: {
    width: {
      narrow: { gridTemplateColumns: { base: 'repeat(4, 1fr)', xl: 'repeat(8, 1fr)' } },
      medium: { gridTemplateColumns: { base: 'repeat(auto-fill, minmax(6.25rem, 1fr))', lg: 'repeat(4, 1fr)' } },
      wide: { gridTemplateColumns: 'repeat(auto-fill, minmax(8.75rem, 1fr))' },
    },
  },
})

/** A tile's lines, one under another. */
export const tileLines = cva({
  base: { display: 'grid', justifyItems: 'center', textAlign: 'center', lineHeight: 1.25, paddingBlock: '1' },
  variants: { pictured: { true: { gap: '1', marginInline: '-2.5', fontSize: 'xs' } } },
})

export const smallPrint = css({ fontSize: 'xs', fontWeight: 400, color: 'muted' })
