import type { Page } from '@playwright/test'
import readWorkbook from 'read-excel-file/node'

/** Presses an export button and reads its file with another library than the one that wrote it. */
export async function exportWorkbook(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ])
  return { filename: download.suggestedFilename(), sheets: await readWorkbook(await download.path()) }
}
