import { LANGUAGES } from '#domain/language.ts'
import { pathTo, ROUTES } from '#domain/site/routes.ts'
import { expectAccessible, expectNoOverflow } from './support/audit.ts'
import { hydratedAmong, scriptBytesToHydrate } from './support/first-load.ts'
import { expect, test } from './support/fixtures.ts'
import { allPaths, publicPaths } from './support/places.ts'

const ONE_WORD_HEADINGS = {
  '/disclaimer': 'Disclaimer',
  '/de/impressum': 'Impressum',
  '/de/produkte/holder': 'Becherhalter-Set',
}

const heading = (page) => page.getByRole('heading', { level: 1 })

test('after one visit, every route opens with the server stopped, as the server words it', async ({
  shop,
  page,
  buyer,
}) => {
  const aliases = (language) =>
    Object.values(ROUTES).flatMap(({ aliases }) => (aliases?.[language] ? `/${language}/${aliases[language]}` : []))
  const titles = new Map()
  for (const language of LANGUAGES) {
    const deeper = [pathTo('wash', language, 'nothing'), pathTo('owner', language, 'orders/BC-2026-00001')]
    for (const path of [...allPaths(language), ...aliases(language), ...deeper]) {
      const html = await (await page.request.get(path)).text()
      titles.set(path, [language, /<title>(.*?)<\/title>/.exec(html)[1].replaceAll('&amp;', '&')])
    }
  }
  await buyer.opensShopUntilReadyOffline()
  await shop.stop()
  for (const [path, [language, title]] of titles) {
    await page.goto(path)
    await expect(heading(page), path).toBeVisible()
    await expect(page, path).toHaveTitle(title)
    await expect(page.locator('html')).toHaveAttribute('lang', language)
  }
})

test.describe('as the server sends them', () => {
  test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 640 } })

  for (const language of LANGUAGES) {
    test(`the pages in ${language} hydrate cleanly, load one language and fit 320 px`, async ({ page, buyer }) => {
      for (const path of allPaths(language)) {
        await page.goto(path)
        await expect(buyer.toast, `${path} has started`).toBeAttached()
        await expect(heading(page)).toHaveCount(1)
        await expectNoOverflow(page)
        const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
        expect(files.filter((file) => /\/core-/.test(file))).toHaveLength(1)
      }
      // Its dormant parts wait for a move.
      await page.goto(pathTo('home', language))
      await expect(buyer.toast).toBeAttached()
      await page.getByRole('link', { name: 'Bullcup', exact: true }).click()
      const links = page.locator('a')
      await expect.poll(() => hydratedAmong(links)).toBe(await links.count())
    })
  }

  test('axe finds nothing on any page, in either theme', async ({ page }) => {
    const likeAnother = /bullcup(30|45|55|90)/
    const paths = allPaths('en').filter((path) => !likeAnother.test(path))
    for (const path of [...paths, '/products/nothing', '/nothing']) {
      await page.goto(path)
      await expect(page.locator('section[aria-live]')).toBeAttached()
      await expectAccessible(page)
    }
    await page.setViewportSize({ width: 1440, height: 900 })
    await page.getByLabel('Language').click()
    await expectAccessible(page)
  })
})

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false })

  test('every public page has its own words, its links and its structured data', async ({ shop, page }) => {
    await shop.restart({ PUBLIC_URL: 'https://shop.example.org' })
    const origin = 'https://shop.example.org'
    const sitemap = await (await page.request.get('/sitemap.xml')).text()
    const descriptions = new Set()
    const paths = LANGUAGES.flatMap(publicPaths)
    for (const path of paths) {
      const response = await page.goto(path)
      expect(response.headers()['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/)
      const head = await page.evaluate(() => {
        const all = (selector, read) => [...document.querySelectorAll(selector)].map(read)
        return {
          heading: all('h1', (tag) => tag.textContent),
          meta: Object.fromEntries(
            all('meta[content]', (tag) => [tag.name || tag.getAttribute('property'), tag.content]),
          ),
          canonical: all('link[rel=canonical]', (tag) => tag.href),
          alternates: all('link[rel=alternate]', (tag) => tag.hreflang),
          data: all('script[type="application/ld+json"]', (tag) => JSON.parse(tag.textContent)['@type']),
        }
      })
      const product = /\/(bullcup\d+|holder)$/.exec(path)?.[1]
      const preview = product ? `/products/${product}.jpg` : '/social.jpg'
      expect(head, path).toMatchObject({
        heading: [ONE_WORD_HEADINGS[path] ?? expect.stringMatching(/\w+ \w+/)],
        meta: { keywords: expect.stringContaining(','), 'og:url': origin + path, 'og:image': origin + preview },
        canonical: [origin + path],
        alternates: [...LANGUAGES, 'x-default'],
        data: ['Organization', 'WebSite', 'BreadcrumbList', ...(product ? ['Product'] : [])],
      })
      expect(sitemap).toContain(`<loc>${origin}${path}</loc>`)
      descriptions.add(head.meta.description)
    }
    expect(descriptions.size).toBe(paths.length)
    expect(sitemap.match(/<loc>/g)).toHaveLength(paths.length)
    expect(await (await page.request.get('/robots.txt')).text()).toContain(`Sitemap: ${origin}/sitemap.xml`)
    await expect(await page.request.get('/social.jpg')).toBeOK()
  })

  test('a product is found by any case or by its id, and is offered in euros', async ({ page }) => {
    for (const path of ['/products/BULLCUP55', '/products/4']) {
      await page.goto(path)
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/products\/bullcup55$/)
      const { offers, image } = JSON.parse(
        await page.locator('script[type="application/ld+json"]').last().textContent(),
      )
      expect(offers).toMatchObject({
        price: '228.08',
        priceCurrency: 'EUR',
        name: 'One box of 300, before VAT and shipping',
        priceSpecification: { price: '228.08', valueAddedTaxIncluded: false, referenceQuantity: { value: 300 } },
        availability: 'https://schema.org/InStock',
      })
      await expect(await page.request.get(image)).toBeOK()
    }
  })

  test('unknown paths are 404, and private pages are noindex', async ({ page }) => {
    for (const [path, status, title] of [
      ['/nothing', 404, /Page Not Found/],
      ['/es/productos/nada', 404, /Producto no encontrado/],
      ['/order-confirmation', 200, /Order confirmation/],
      ['/fr/statistiques', 200, /Bullcup/],
      ['/stats/orders/BC-2026-00001', 200, /Statistics panel/],
      ['/es/stats/orders/BC-2026-00001', 200, /Panel de estadísticas/],
    ]) {
      expect((await page.goto(path)).status()).toBe(status)
      await expect(page).toHaveTitle(title)
      await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex')
    }
  })
})

for (const language of LANGUAGES) {
  test(`the home page in ${language} hydrates with at most 120 KB of gzipped JavaScript`, async ({ shop, page }) => {
    expect(await scriptBytesToHydrate(page, shop.url + pathTo('home', language))).toBeLessThanOrEqual(120_000)
  })
}
