import type { ReactNode } from 'react'
import { css } from '#styled/css'

const bar = css({
  appearance: 'none',
  display: 'block',
  width: 'full',
  height: '2',
  overflow: 'hidden',
  borderRadius: 'full',
  background: 'line',
  '&::-webkit-progress-bar': { background: 'transparent' },
  '&::-webkit-progress-value': { background: 'brand' },
  '&::-moz-progress-bar': { background: 'brand' },
  '&:indeterminate': { background: 'brand', animation: 'fade 0.8s infinite alternate' },
})

/** From 0 to 1. Without a value, it only shows that work is going on. */
export function Progress({ value }: { value: number | undefined }): ReactNode {
  return <progress value={value} className={bar} />
}
