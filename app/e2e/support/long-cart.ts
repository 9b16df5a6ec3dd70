import type { Page } from '@playwright/test'

/** No screen adds a hundred rows at once, so the first one stored is copied. Each other fill line makes another row. */
export async function copyFirstRow(page: Page, rows: number): Promise<void> {
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('bullcup').onsuccess = ({ target: { result } }) => {
      const values = result.transaction('values', 'readwrite').objectStore('values')
      values.transaction.oncomplete = () => resolve(result.close())
      values.get('cart').onsuccess = ({ target: { result: cart } }) => {
        const lines = Array.from({ length: ${rows} }, (_, index) => (
          { ...cart.lines[0], id: String(index), fillLineMl: 150 + index }
        ))
        values.put({ ...cart, lines }, 'cart')
      }
    }
  })`)
  await page.reload()
}
