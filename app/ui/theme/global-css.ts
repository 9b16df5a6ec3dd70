import { defineGlobalStyles } from '@pandacss/dev'

export const globalCss = defineGlobalStyles({
  html: {
    colorScheme: 'light dark',
    background: 'ground',
    color: 'text',
    fontFamily: 'body',
    scrollPaddingTop: '28',
    scrollbarWidth: 'thin',
  },
  // Ark sets these for each dialog, and each is inherited. Held still, they have nothing styled again.
  'html, body, [data-scope=dialog]': {
    '--scrollbar-width': '0px !important',
    '--z-index': '0 !important',
    '--layer-index': '0 !important',
    '--nested-layer-count': '0 !important',
    pointerEvents: 'auto !important',
  },
  body: { fontSize: 'md', lineHeight: 1.5, overflowWrap: 'break-word' },
  'h1, h2, h3': { textWrap: 'balance' },
  'a, button, summary, label': { touchAction: 'manipulation' },
  'button, summary': { cursor: 'pointer' },
  ':focus-visible': { outline: '3px solid {colors.brand}', outlineOffset: '2px' },
  '[tabindex="-1"]:focus-visible': { outline: 'none' },
  '.lucide': { flexShrink: 0 },
  '*, *::before, *::after': {
    _motionReduce: { animationDuration: '0s !important', transitionDuration: '0s !important' },
  },
})
