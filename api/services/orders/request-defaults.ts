import * as v from 'valibot'

/** Where Valibot's schemas keep the schemas inside them. */
interface Parts {
  kind: string
  entries?: Record<string, v.GenericSchema>
  pipe?: readonly Parts[]
  options?: readonly Parts[]
  wrapped?: Parts
  item?: Parts
  getter?(input: unknown): Parts
}

/** What each field becomes when a request leaves it out, by its dotted path without list positions. */
export function defaultsIn(schema: Parts, prefix = ''): [path: string, value: unknown][] {
  const { entries = {}, pipe, options = [], wrapped, item, getter } = schema
  const inner = pipe ?? [...options, wrapped, item, getter?.(undefined)]
  const own = Object.entries(pipe ? {} : entries).flatMap(([name, entry]): [string, unknown][] => {
    const { success, output } = v.safeParse(entry, undefined)
    const nested = defaultsIn(entry, `${prefix}${name}.`)
    return success && output !== undefined ? [[prefix + name, output], ...nested] : nested
  })
  return [...own, ...inner.flatMap((part) => (part?.kind === 'schema' ? defaultsIn(part, prefix) : []))]
}
