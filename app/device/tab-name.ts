import { newKey } from '#data/new-key.ts'

const KEY = 'tab-name'
let name: string | undefined

/** Tells this tab from others. It survives a reload, where the browser allows session storage. */
export function tabName(): string {
  try {
    name ??= sessionStorage.getItem(KEY) ?? newKey()
    sessionStorage.setItem(KEY, name)
  } catch {
    name ??= newKey()
  }
  return name
}
