import { css } from '#styled/css'

export const hint = css({ fontSize: 'xs', color: 'muted' })

/** Equal choices in one row. */
export const evenRow = css({ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', gap: '1.5' })

/** A choice that has to fit a narrow row. */
export const snugTile = css({
  display: 'grid',
  placeItems: 'center',
  minHeight: '11',
  paddingInline: '1',
  border: '1px solid {colors.edge}',
  borderRadius: 'md',
  fontSize: 'xs',
  fontWeight: 600,
  lineHeight: 1.15,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  '&:is([data-state=checked], [aria-pressed=true])': {
    background: 'brand.soft',
    borderColor: 'brand',
    boxShadow: 'inset 0 0 0 1.5px {colors.brand}',
  },
  _focusVisible: { outline: '3px solid {colors.brand}', outlineOffset: '2px' },
})
