/** A stretch of time in which one page was in view. Moments are those of `performance.now()`. */
export interface Stay {
  path: string
  since: number
  until: number
}

/** A page that replaces itself this soon was a redirect, which nobody looked at. */
const REDIRECT_MS = 1000

/** Times the page in view. Each method returns the stay that it ended, if any. */
export class VisitTimer {
  #path: string
  /** Undefined while the tab is hidden. */
  #since: number | undefined

  constructor(path: string, since: number | undefined) {
    this.#path = path
    this.#since = since
  }

  enter(path: string, now: number, isReplacement: boolean): Stay | undefined {
    if (path === this.#path) return undefined
    const isRedirect = isReplacement && now - (this.#since ?? now) < REDIRECT_MS
    const stay = isRedirect ? undefined : this.hide(now)
    if (stay) this.show(now)
    this.#path = path
    return stay
  }

  hide(now: number): Stay | undefined {
    const since = this.#since
    this.#since = undefined
    return since === undefined ? undefined : { path: this.#path, since, until: now }
  }

  show(now: number): void {
    this.#since ??= now
  }
}
