import { useSearchParams } from 'react-router-dom'

type Changes = Record<string, string | null | undefined>

interface SearchState {
  get(name: string): string
  /** Changes the query without adding to the history. An empty value removes its name. */
  set(changes: Changes): void
}

/** The query string as a screen's state, so that Back, a reload and a bookmark all keep their place. */
export function useSearchState(): SearchState {
  const [parameters, setParameters] = useSearchParams()
  function changed(changes: Changes): URLSearchParams {
    const next = new URLSearchParams(location.search)
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value)
      else next.delete(name)
    }
    return next
  }
  return {
    get: (name) => parameters.get(name) ?? '',
    // The address is read afresh, since the router may not have rendered the change before this one yet.
    set: (changes) => setParameters(changed(changes), { replace: true }),
  }
}
