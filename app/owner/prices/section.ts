import type { PriceList } from '#domain/pricing/price-list.ts'

/** What each part of the editor is given. */
export interface SectionProps {
  list: PriceList
  change(part: Partial<PriceList>): void
  /** The words for a field's fault, by its dotted path. */
  errorAt(path: string): string | undefined
}
