import { type ReactNode, useMemo } from 'react'
import { useSnapshot } from '#shop/snapshot.ts'
import { type PageFacts, PageFactsListener } from '#ui/navigation/page-meta.tsx'
import { usePlace } from '#ui/navigation/use-place.ts'
import { headTags, PAGE_TAG, titleOf } from './head-tags.ts'

/** Keeps the document's head in step with the page that is shown. */
export function LiveHead({ children }: { children: ReactNode }): ReactNode {
  const place = usePlace()
  const snapshot = useSnapshot()
  const listener = useMemo(
    () => ({
      onShow(facts: PageFacts): void {
        document.title = titleOf(facts)
        for (const old of document.head.querySelectorAll(`[${PAGE_TAG}]`)) old.remove()
        for (const [name, attributes] of headTags(facts, place, {
          ...snapshot,
          origin: snapshot.origin || location.origin,
        })) {
          const tag = document.head.appendChild(document.createElement(name))
          for (const attribute of Object.entries({ ...attributes, [PAGE_TAG]: '' })) tag.setAttribute(...attribute)
        }
      },
    }),
    [place, snapshot],
  )
  return <PageFactsListener value={listener}>{children}</PageFactsListener>
}
