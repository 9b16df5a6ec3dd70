import { expect, type Locator, type Page } from '@playwright/test'
import { OWNER_PASSWORD } from '#api/testing/password.ts'

/** Opens the panel at an address in any language, and unlocks it. */
export async function unlockPanel(page: Page, url = '/stats'): Promise<void> {
  await page.goto(url)
  await enterPassword(page)
  await expect(page.locator('main nav').first()).toBeVisible()
}

export async function enterPassword(page: Page, password = OWNER_PASSWORD): Promise<void> {
  await page.locator('[name=password]').fill(password)
  await page.keyboard.press('Enter')
}

/** Opens a folded part of the open order or message. */
export async function unfold(page: Page, title: string): Promise<void> {
  const handle = page.locator('summary').filter({ hasText: title })
  if ((await handle.locator('..').getAttribute('open')) === null) await handle.click()
}

/** A link of the panel's own, as opposed to the shop's header. */
export function panelLink(page: Page, name: string | RegExp): Locator {
  return page.getByRole('main').getByRole('link', { name })
}
