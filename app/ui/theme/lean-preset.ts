import base from '@pandacss/preset-base'

const UNUSED_GROUPS = ['Background Gradient', 'Effect', 'Focus Ring', 'Scroll', 'Table', 'Transform', 'Transition']
const KEPT = /^scroll(Padding|Margin)(Top|Block)?$/
const CONDITIONS =
  /^(after|before|checked|currentPage|disabled|empty|even|first|focus|focusVisible|last|motion\w+|odd|osDark|placeholder|print)$/

const pick = <Value>(
  table: Record<string, Value>,
  isKept: (name: string, value: Value) => boolean,
): Record<string, Value> => Object.fromEntries(Object.entries(table).filter(([name, value]) => isKept(name, value)))

/**
 * Panda's base preset without what the shop does not use, since its tables ship in the first load.
 * A CSS property that is left out still works; it only takes no tokens.
 */
export const leanPreset = {
  name: 'lean',
  utilities: pick(base.utilities, (name, utility) => KEPT.test(name) || !UNUSED_GROUPS.includes(utility?.group ?? '')),
  conditions: {
    ...pick(base.conditions, (name) => CONDITIONS.test(name)),
    // A tap leaves no hover state behind on a tablet.
    hover: ['@media (hover: hover)', '&:hover'],
    webkit: '@supports (background: -webkit-named-image(any))',
  },
}
