/** A transaction holds a lock that every tab waits for, so a page must be able to let go of all of its own. */
export interface OpenTransactions {
  track(transaction: IDBTransaction): void
  abortAll(): void
  /** While the page lies in the back/forward cache and may begin nothing: settles when it is shown again. */
  pageReturn(): Promise<void> | undefined
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort()
  } catch {
    // It is already committing, which needs nothing more of this page.
  }
}

export function trackTransactions(): OpenTransactions {
  const open = new Set<IDBTransaction>()
  let pageReturn: Promise<void> | undefined

  function abortAll(): void {
    open.forEach(abort)
    open.clear()
  }

  // WebKit freezes a page in its back/forward cache with its transactions open, and they then never end.
  globalThis.addEventListener?.('pagehide', (event) => {
    if (!('persisted' in event && event.persisted)) return
    pageReturn = new Promise((resolve) => {
      function resume(): void {
        pageReturn = undefined
        resolve()
      }
      addEventListener('pageshow', resume, { once: true })
    })
    abortAll()
  })

  return {
    track(transaction) {
      open.add(transaction)
      for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => open.delete(transaction))
    },
    abortAll,
    pageReturn: () => pageReturn,
  }
}
