import type { Call, ParamsOf, Sent } from './calls.ts'

/** One part of a request. It must be given where it has a required field, and cannot be where the endpoint has none. */
export type Part<Name extends string, Value> = [Value] extends [undefined]
  ? Partial<Record<Name, never>>
  : object extends Value
    ? Partial<Record<Name, Value>>
    : Record<Name, Value>

export type Address<Name extends Call> = Part<'params', ParamsOf<Name>> & Part<'query', Sent<Name, 'query'>>

/** A request's parts are an argument that can be left out only where none of them is required. */
export type PartsArgument<Parts> = object extends Parts ? [parts?: Parts] : [parts: Parts]

export interface AnyAddress {
  params?: Record<string, string> | undefined
  query?: object | undefined
}

export function methodOf(call: Call): string {
  return call.replace(/ .*/, '')
}

/** `pathOf` for code that has already had its parts checked. An empty parameter of the query is left out. */
export function fillPath(call: Call, { params = {}, query = {} }: AnyAddress = {}): string {
  const path = call.replace(/^\w+ /, '').replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params[name] ?? ''))
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '')
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
}

/** An endpoint's address, for a link or for the outbox. */
export function pathOf<Name extends Call>(call: Name, ...[address]: PartsArgument<Address<Name>>): string {
  return fillPath(call, address as AnyAddress | undefined)
}
