import { css } from '#styled/css'

/** Fills a positioned parent. Layers that share the cup's frame line up, since each is centred and scaled alike. */
export const layer = css({ position: 'absolute', inset: '0', width: 'full', height: 'full', objectFit: 'contain' })
