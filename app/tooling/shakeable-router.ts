import type { Plugin } from 'vite'

/** Marks the router's components as free of side effects, so that the build can drop those that nothing uses. */
export function shakeableRouter(): Plugin {
  return {
    name: 'shakeable-router',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/react-router\/.*\.mjs$/ },
      handler: (source) =>
        source
          .replace(/^\w+\.displayName = .*$/gm, '')
          .replace(/^var \w+ = (?=React\d*\.(forwardRef|memo|createContext)\()/gm, '$&/* @__PURE__ */ '),
    },
  }
}
