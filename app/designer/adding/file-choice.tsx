import type { ComponentProps, ReactNode } from 'react'
import { ARTWORK_ACCEPT } from '#domain/design/artwork-type.ts'
import { css, cx } from '#styled/css'

const target = css({
  position: 'relative',
  cursor: 'pointer',
  '&:has(:focus-visible)': { outline: '3px solid {colors.brand}', outlineOffset: '2px' },
})

interface Props extends ComponentProps<'input'> {
  onFiles(files: File[]): void
}

/** Opens the device's file picker. `className` gives it its look. */
export function FileChoice({ onFiles, className, children, ...input }: Props): ReactNode {
  return (
    <label className={cx(className, target)}>
      {children}
      <input
        type="file"
        accept={ARTWORK_ACCEPT}
        className={css({ srOnly: true })}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])])
          // So that the same file can be chosen again.
          target.value = ''
        }}
        {...input}
      />
    </label>
  )
}
