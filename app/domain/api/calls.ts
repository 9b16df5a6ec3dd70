import type * as v from 'valibot'
import type { ENDPOINTS } from './endpoints.ts'

// Types alone, so that the client knows the whole table and loads none of it.

type Table = typeof ENDPOINTS

/** An endpoint's method and path, such as `GET /api/owner/orders/{id}`. */
export type Call = keyof Table

export type CallWith<Traits> = { [Name in Call]: Table[Name] extends Traits ? Name : never }[Call]

/** The path of an endpoint that has no parameters. */
export type PathOf<Name extends Call> = Name extends `${string} ${infer Path}` ? Path : never

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never
export type ParamsOf<Name extends Call> = Record<ParamNames<Name>, string>

/** The schema or media type of one part of an endpoint, or undefined where it has no such part. */
type Shape<Name extends Call, Part extends string> = Name extends unknown
  ? Table[Name] extends Record<Part, infer Found>
    ? Found
    : undefined
  : never

/** A part once its schema has read it. `Raw` stands for one that is not JSON. */
export type Parsed<Name extends Call, Part extends 'query' | 'body' | 'answer', Raw = never> =
  Shape<Name, Part> extends infer Found
    ? Found extends v.GenericSchema
      ? v.InferOutput<Found>
      : Found extends string
        ? Raw
        : undefined
    : never

type RequiredKeys<Fields> = { [Key in keyof Fields]-?: object extends Pick<Fields, Key> ? never : Key }[keyof Fields]
type Loosened<Output, Required> = Output extends unknown
  ? { [Key in keyof Output]?: Output[Key] | undefined } & Pick<Output, Required & keyof Output>
  : never

/** What a client sends: the clean values, though the server takes rougher ones, and any with a default may be left out. */
export type Sent<Name extends Call, Part extends 'query' | 'body', Raw = never> =
  Shape<Name, Part> extends infer Found
    ? Found extends v.GenericSchema
      ? Loosened<v.InferOutput<Found>, RequiredKeys<v.InferInput<Found>>>
      : Found extends string
        ? Raw
        : undefined
    : never
