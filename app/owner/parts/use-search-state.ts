import { useSearchParams } from 'react-router-dom'

type Changes = Record<string, string | null | undefined>

interface SearchState {
  get(name: string): string
  /** This query with some changes, as a link's target. An empty value removes its name. */
  with(changes: Changes): string
  /** Changes the query without adding to the history. */
  set(changes: Changes): void
}

/** The query string as a screen's state, so that Back, a reload and a bookmark all keep their place. */
export function useSearchState(): SearchState {
  const [parameters, setParameters] = useSearchParams()
  function changed(changes: Changes, search: string | URLSearchParams): URLSearchParams {
    const next = new URLSearchParams(search)
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value)
      else next.delete(name)
    }
    return next
  }
  return {
    get: (name) => parameters.get(name) ?? '',
    with: (changes) => `?${changed(changes, parameters)}`,
    // The address is read afresh, since the router may not have rendered the change before this one yet.
    set: (changes) => setParameters(changed(changes, location.search), { replace: true }),
  }
}
