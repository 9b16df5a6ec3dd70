import { expect } from './support/fixtures.ts'
import { drawLogo, inkOn, LOGO, sampleFile, withExifRotation } from './support/sample-images.ts'
import { test } from './support/studio.ts'

const OUTLINE = 'd="M0 0h300v100H100v100h100v100H100v200H0z"'
const svg = (attributes: string, content = `<path ${OUTLINE}/>`) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`

test('images as people really have them all preview upright, whole and without a background', async ({
  page,
  buyer,
  studio,
}) => {
  const photo = await drawLogo(page, { type: 'image/jpeg', size: [8000, 6000], paper: '#d8d2c4', isSideways: true })
  const files = [
    sampleFile('48 megapixels.jpg', withExifRotation(photo)),
    sampleFile('white on transparency.png', await drawLogo(page, { paper: 'transparent', inks: ['white'] })),
    sampleFile('really a JPEG.png', await drawLogo(page, { type: 'image/jpeg' })),
    sampleFile('white on navy.webp', await drawLogo(page, { type: 'image/webp', paper: 'navy', inks: ['white'] })),
    sampleFile('no size.svg', svg('')),
    sampleFile('no size, far away.svg', svg('', `<path transform="translate(900 -700)" ${OUTLINE}/>`)),
    sampleFile('view box only.svg', svg('width="100%" viewBox="0,0,300,500"')),
    sampleFile('millimetres.svg', svg(`width='210mm' height='297mm'`)),
    sampleFile(
      'styled.svg',
      svg('', `<style>rect{fill:none}</style><rect width="300" height="500"/><path ${OUTLINE}/>`),
    ),
    sampleFile('comments.svg', svg('', `<desc><![CDATA[${'<!--'.repeat(500_000)}]]></desc><path ${OUTLINE}/>`)),
    sampleFile('Año <b>&', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>\r\n${svg('')}`, 'utf16le')),
  ]
  for (const file of files) {
    await test.step(file.name, async () => {
      await studio.takes(file)
      await expect(page.getByText(file.name, { exact: true })).toBeVisible()
      await expect.poll(async () => (await inkOn(studio.printArea)).rows).toEqual(LOGO)
      await expect(studio.slider('Size')).toHaveAttribute('aria-valuetext', '34 × 56 mm')
      await expect(page.getByText(/resolution is too low|several colours/)).toBeHidden()
      await buyer.button('Remove the file').click()
    })
  }
})

test('a file that cannot be used is told why, and the configuration is kept', async ({ page, buyer, studio }) => {
  const logo = await drawLogo(page)
  await studio.takes(sampleFile('logo.png', logo))
  await buyer.chooses('Select quantity', /^5 boxes/)
  const faults = [
    [sampleFile('empty.png', ''), 'The file is empty'],
    [sampleFile('huge.png', Buffer.concat([logo], 25 * 2 ** 20 + 1)), 'larger than 25 MB'],
    [sampleFile('IMG_0001.jpg', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'cannot read HEIC'],
    [sampleFile('notes.png', 'Not an image'), 'not a PNG, JPEG'],
    [sampleFile('cut short.png', logo.subarray(0, 30)), 'damaged'],
    [sampleFile('old editor.svg', Buffer.from(svg('id="Año"'), 'latin1')), 'not valid UTF-8'],
    [sampleFile('unclosed.svg', '<svg><path>'), 'damaged'],
    [sampleFile('white on white.png', await drawLogo(page, { inks: ['white'] })), 'blank'],
  ] as const
  for (const [file, cause] of faults) {
    await studio.takes(file)
    await expect(buyer.dialog.getByRole('alert')).toContainText(`${file.name} was not added`)
    await expect(buyer.dialog.getByRole('alert')).toContainText(cause)
  }
  expect((await inkOn(studio.printArea)).rows).toEqual(LOGO)
  await buyer.addsToCart()
  await buyer.opensCart()
  await expect(buyer.dialog).toContainText(/5 boxes.*Yellow.*Black C.*logo\.png/)
})

test('a PDF or EPS is attached without a preview', async ({ page, studio }) => {
  for (const file of [sampleFile('logo.ai', '%PDF-1.6\n'), sampleFile('logo.eps', '%!PS-Adobe-3.0 EPSF-3.0\n')]) {
    await studio.takes(file)
    await expect(page.getByText(file.name)).toBeVisible()
    await expect(page.getByText('attached without a preview')).toBeVisible()
    await expect(studio.printArea).toBeHidden()
  }
})

test('an SVG is shown without running its script', async ({ page, studio }) => {
  const script = 'console.error("the script ran")'
  await studio.takes(sampleFile('logo.svg', svg(`onload='${script}'`, `<script>${script}</script><path ${OUTLINE}/>`)))
  await expect.poll(async () => (await inkOn(studio.printArea)).rows).toEqual(LOGO)
  await expect(page.locator('svg script')).toHaveCount(0)
})

test('a logo can be dropped or pasted', async ({ page, buyer, studio }) => {
  await expect(page.getByText('Choose a file')).toBeVisible()
  for (const way of ['drop', 'paste']) {
    await buyer.dialog.evaluate(
      (dialog, [type = '', markup = '']) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([markup], `${type}.svg`))
        const init = { bubbles: true, dataTransfer: transfer, clipboardData: transfer }
        dialog.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init))
      },
      [way, svg('')],
    )
    await expect(page.getByText(`${way}.svg`)).toBeVisible()
    await expect(studio.printArea).toBeVisible()
  }
})

test('advice names a low resolution until the design is small enough, and offers a quote for many colours', async ({
  page,
  studio,
}) => {
  await studio.takes(
    sampleFile('small.png', await drawLogo(page, { size: [240, 240], inks: ['red', 'green', 'blue'] })),
  )
  await expect(page.getByText('prints sharply up to about 20 mm wide')).toBeVisible()
  await studio.slider('Size').fill('0.35')
  await expect(page.getByText('The resolution is too low')).toBeHidden()
  await page.getByRole('link', { name: 'Ask for a full-colour quote' }).click()
  await page.getByRole('button', { name: 'Discard' }).click()
  await expect(page).toHaveURL(/\/quote\?topic=full-colour&product=Bullcup35/)
})
