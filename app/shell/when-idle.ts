const LONGEST_WAIT_MS = 200

/** Ends the task that is running, so that a tap can come before the rest. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve))
}

/** Gives start-up work a task of its own, in a quiet moment. Safari has no idle callback. */
export function whenIdle(): Promise<unknown> {
  if (!('requestIdleCallback' in window)) return nextTask()
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }))
}
