import * as v from 'valibot'

/** Turns what one format held into what the next holds. It may throw, which calls the file damaged. */
export type Upgrade = (older: unknown) => unknown

/** How one kind of file is read. Its number is one more than it has upgrades: the first takes format 1 to 2. */
export interface Format<Data> {
  schema: v.GenericSchema<unknown, Data>
  upgrades: Upgrade[]
}

/** The format of a file that lists records, told for one record. */
export function listOf<Item>({ schema, upgrades }: Format<Item>): Format<Item[]> {
  const anyList = v.array(v.unknown())
  return {
    schema: v.array(schema),
    upgrades: upgrades.map((upgrade) => (older) => v.parse(anyList, older).map((record) => upgrade(record))),
  }
}

export const numberOfFormat = ({ upgrades }: Format<unknown>): number => upgrades.length + 1

const hasFields = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Parsing drops what the schema does not name, and the next write would lose it for good. */
function putBackUnnamed(stored: unknown, parsed: unknown): void {
  if (stored === parsed || !hasFields(stored) || !hasFields(parsed)) return
  for (const name in stored) {
    if (name in parsed) putBackUnnamed(stored[name], parsed[name])
    else parsed[name] = stored[name]
  }
}

/** Throws unless the data has the schema's shape. A rule on a value is not held against it: it may have tightened. */
export function parseStored<Data>(schema: Format<Data>['schema'], stored: unknown): Data {
  const result = v.safeParse(schema, stored)
  if (!result.typed) {
    const issue = result.issues.find(({ kind }) => kind === 'schema') ?? result.issues[0]
    throw new Error(`${v.getDotPath(issue) ?? 'its data'} is missing or of the wrong kind`)
  }
  putBackUnnamed(stored, result.output)
  return result.output
}

/** Data that was written in format `number`, as today's format has it. */
export function upgradeStored<Data>({ schema, upgrades }: Format<Data>, number: number, stored: unknown): Data {
  const upgraded = upgrades.slice(number - 1).reduce((older, upgrade) => upgrade(older), stored)
  return parseStored(schema, upgraded)
}
