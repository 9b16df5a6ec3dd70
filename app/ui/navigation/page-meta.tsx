import { createContext, use, useEffect } from 'react'

export interface PageFacts {
  title: string
  description: string
  keywords?: string
  /** The page says that what was asked for does not exist. */
  isMissing?: boolean
}

/** The server listens here for the head of the page that it renders; the browser, for the next page's. */
export const PageFactsListener = createContext<{ onRender?(facts: PageFacts): void; onShow?(facts: PageFacts): void }>(
  {},
)

export function PageMeta({ title, description, keywords, isMissing }: PageFacts): null {
  const { onRender, onShow } = use(PageFactsListener)
  onRender?.({ title, description, keywords, isMissing })
  useEffect(
    () => onShow?.({ title, description, keywords, isMissing }),
    [onShow, title, description, keywords, isMissing],
  )
  return null
}
