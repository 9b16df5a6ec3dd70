import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { resolve, sep } from 'node:path'

/** Some of the project's files and folders, by their paths from its root. */
export interface Selection {
  paths: string[]
  except?: string[]
}

/** The bundler follows links, and `node_modules` may be one. */
const locate = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path))

function isWithin(path: string): (file: string) => boolean {
  const place = locate(path) + sep
  return (file) => (resolve(file) + sep).startsWith(place)
}

export function isIn({ paths, except = [] }: Selection): (file: string) => boolean {
  const [chosen, excepted] = [paths.map(isWithin), except.map(isWithin)]
  return (file) => chosen.some((holds) => holds(file)) && !excepted.some((holds) => holds(file))
}

function failOn(list: string, unmatched: string[]): void {
  if (unmatched.length > 0) throw new Error(`${list} lists paths that match nothing: ${unmatched.join(', ')}`)
}

/** Fails on a path that holds none of these files, so that a move cannot quietly empty a list. */
export function checkMatches(list: string, selections: Selection[], files: string[]): void {
  const paths = selections.flatMap(({ paths, except = [] }) => [...paths, ...except])
  const unmatched = paths.filter((path) => !files.some(isWithin(path)))
  failOn(list, unmatched)
}

function holdsSources(path: string): boolean {
  if (!existsSync(path)) return false
  const files = statSync(path).isFile() ? [path] : readdirSync(path, { recursive: true, encoding: 'utf8' })
  return files.some((file) => /\.tsx?$/.test(file))
}

/** The same check, against the disk. */
export function checkHoldsSources(list: string, paths: string[]): void {
  const unmatched = paths.filter((path) => !holdsSources(path))
  failOn(list, unmatched)
}
