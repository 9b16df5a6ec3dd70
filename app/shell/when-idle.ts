const LONGEST_WAIT_MS = 200

/** Gives start-up work a task of its own, in a quiet moment. Safari has no idle callback. */
export function whenIdle(): Promise<unknown> {
  return new Promise((resolve) =>
    'requestIdleCallback' in window ? requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }) : setTimeout(resolve),
  )
}
