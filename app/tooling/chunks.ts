import type { Rolldown } from 'vite'

/** What belongs in one download. Each group also takes what it imports, unless an earlier group has. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // Apart from the shop's own code, so that an update does not bring them again.
  { name: 'libraries', test: /node_modules.(react|react-dom|react-router|scheduler|@lingui.\w+)[\\/]/, priority: 9 },
  { name: 'frame', tags: ['$initial'], test: /^(?!.*(shell\.html|main\.tsx))/, priority: 8 },
  { name: 'home', test: /pages.shop.home-page/, priority: 7 },
]
