const KEY = 'sign-out-owed'

/** Stands in where localStorage is denied or full. */
let isOwedHere = false

/** Whether the server has yet to hear of a sign-out. This outlasts the page, as the session's cookie does. */
export function isSignOutOwed(): boolean {
  try {
    return isOwedHere || localStorage.getItem(KEY) !== null
  } catch {
    return isOwedHere
  }
}

export function setSignOutOwed(isOwed: boolean): void {
  try {
    if (isOwed) localStorage.setItem(KEY, '')
    else localStorage.removeItem(KEY)
    isOwedHere = false
  } catch {
    isOwedHere = isOwed
  }
}
