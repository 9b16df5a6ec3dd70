import type { Locator, Page } from '@playwright/test'
import { test as base } from './fixtures.ts'
import type { SampleFile } from './sample-images.ts'

/** The artwork part of the customise dialog. */
class Studio {
  constructor(private readonly page: Page) {}

  get printArea(): Locator {
    return this.page.getByRole('img', { name: 'Print area' })
  }

  get turningCup(): Locator {
    return this.page.getByRole('img', { name: /^Preview of/ }).locator('canvas')
  }

  slider(name: string): Locator {
    return this.page.getByRole('slider', { name })
  }

  async takes(file: SampleFile): Promise<void> {
    await this.page.getByLabel('Choose a file').setInputFiles(file)
  }
}

/** Starts with the studio open on a yellow cup printed in black, where ink is easy to tell from plastic. */
export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page, buyer }, use) => {
    await page.goto('/')
    await buyer.customises({ cup: 'Yellow', ink: 'Black' })
    await page.getByText('Add your logo or text').click()
    await use(new Studio(page))
  },
})
