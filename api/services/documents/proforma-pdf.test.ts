import { describe, expect, test } from 'vitest'
import { translatorFor } from '../translator.ts'
import { type ProformaContent, renderProforma } from './proforma-pdf.ts'
import { readPdf, textOf } from './testing/read-pdf.ts'
import { SAMPLE_ORDER, sampleProforma } from './testing/samples.ts'
import { scanPdf } from './testing/scan-pdf.ts'

test.each([
  ['en', 'Pro-forma invoice', '€462.14'],
  ['es', 'Factura proforma', '462,14 €'],
  ['fr', 'Facture pro forma', '462,14 €'],
  ['de', 'Proforma-Rechnung', '462,14 €'],
  ['it', 'Fattura proforma', '462,14 €'],
] as const)('in %s, one line fits one page with Polish and Greek names intact', async (language, title, total) => {
  const pdf = await renderProforma(sampleProforma(1), translatorFor(language))
  expect(readPdf(pdf)).toHaveLength(1)
  const parts = [title, total, 'PF-2030-00042-2', 'Małgorzata Żółć', 'Δείγμα Φεστιβάλ', 'ES91 2100 0418 4502 0005 1332']
  for (const part of parts) expect(textOf(pdf)).toContain(part)
})

test('100 lines each appear once, under a repeated header, and the total follows the last', async () => {
  const pdf = await renderProforma(sampleProforma(100), translatorFor('en'))
  const numbers = [...textOf(pdf).matchAll(/Sample line (\d+)\./g)].map(([, number]) => Number(number))
  expect(numbers).toEqual(Array.from({ length: 100 }, (_, index) => index + 1))
  const pages = readPdf(pdf)
  for (const [index, { text }] of pages.entries()) {
    expect(text).toContain(`Page ${index + 1} of ${pages.length}`)
    expect(text.includes('DESCRIPTION')).toBe(text.includes('Sample line'))
  }
  expect(pages.at(-1)?.text).toContain('€37,080.81')
})

test.each([
  ['domestic', 21, 'Spanish VAT applies to this delivery'],
  ['destination', 23, 'country of delivery: Poland'],
  ['below_threshold', 21, 'under €10,000 a year'],
  ['intra_eu', 0, /Directive 2006\/ ?112\/ ?EC art. 138 and Ley 37\/ ?1992 art. 25/],
  ['export', 0, 'Ley 37/1992 art. 21'],
] as const)('the treatment %s gives its reason', async (treatment, rate, reason) => {
  const sample = sampleProforma(1)
  const terms = { ...sample.terms, vat: { treatment, rate } }
  const text = textOf(await renderProforma({ ...sample, terms }, translatorFor('en')))
  expect(text).toMatch(reason)
  expect(text).toContain(`VAT ${rate}%`)
})

test('the longest text that the fields allow is printed whole', async () => {
  const sample = sampleProforma(1)
  const long = `${'Wide words '.repeat(26)}<b>(end)\\`
  const order = { ...sample.order, name: long, businessName: long, address: long, city: long, purchaseOrder: long }
  const terms = { ...sample.terms, remark: `${'A remark.\n'.repeat(200)}The last remark` }
  const text = textOf(await renderProforma({ ...sample, order, terms }, translatorFor('en')))
  expect(text.split('<b>(end)\\')).toHaveLength(6)
  expect(text).toContain('The last remark')
})

test('the delivery address is printed with its country in the reader’s language, and a doubtful one as typed', async () => {
  const content = sampleProforma(1)
  const delivery = { address: '2 Sample Avenue', city: 'Paris', postcode: '75001', country: 'France' }
  const order = { ...content.order, country: 'IR', postcode: 'D02 X285', delivery }
  const text = textOf(await renderProforma({ ...content, order }, translatorFor('de')))
  expect(text).toContain('2 Sample Avenue 75001 Paris Frankreich')
  expect(text).not.toContain('Iran')
})

test.each([
  ['קונה (סניף 12) לדוגמה', 'המגודל (12 ףינס) הנוק'],
  ['Sample שלום עולם Ltd', 'Sample םלוע םולש Ltd'],
  ['مشتري ٣٤٥ Sample', 'Sample ٣٤٥ يرتشم'],
])('%s is set from right to left, with its numbers and Latin words the right way round', async (name, fromTheLeft) => {
  const sample = sampleProforma(1)
  const pdf = await renderProforma({ ...sample, order: { ...sample.order, name } }, translatorFor('en'))
  expect(textOf(pdf)).toContain(fromTheLeft)
})

test('it is set in the shop’s type, which leaves only other scripts to the second font', async () => {
  const sample = sampleProforma(1)
  const fontsWith = async (businessName: string) => {
    const pdf = await renderProforma({ ...sample, order: { ...sample.order, businessName } }, translatorFor('fr'))
    return [...new Set(pdf.toString('latin1').match(/(?<=\/BaseFont \/\w+\+)[A-Za-z]+/g))].sort()
  }
  expect(await fontsWith('Żółć Őz')).toEqual(['BricolageGrotesque'])
  expect(await fontsWith('София')).toEqual(['BricolageGrotesque', 'DejaVuSansCondensed'])
})

describe('the SEPA code', () => {
  const scan = async (changes: Partial<ProformaContent>) =>
    scanPdf(await renderProforma({ ...sampleProforma(1), ...changes }, translatorFor('de')))
  const paid = (amountCents: number) => ({
    order: { ...SAMPLE_ORDER, payments: [{ id: '1', amountCents, paidOn: '2030-01-01' }] },
  })

  test('is read from the page as a transfer of the total', async () => {
    expect((await scan({}))?.text).toBe(
      'BCD\n002\n1\nSCT\nSAMPESMM\nSample Cups S.L.\nES9121000418450200051332\nEUR462.14\n\n\nPF-2030-00042-2',
    )
  })

  test('asks only for what a part payment leaves', async () => {
    expect((await scan(paid(6214)))?.text).toContain('\nEUR400.00\n')
  })

  test('is left out with nothing to pay, or no account', async () => {
    expect(await scan(paid(46_214))).toBeUndefined()
    expect(await scan({ bank: { name: '', iban: '', bic: '' } })).toBeUndefined()
  })

  test('keeps to the format with a long name and a mistyped BIC', async () => {
    const { company, bank } = sampleProforma(1)
    const legalName = 'Ñ€'.repeat(50)
    const code = await scan({ company: { ...company, legalName }, bank: { ...bank, bic: 'SEE BELOW 1' } })
    expect(code?.text.split('\n').slice(4, 6)).toEqual(['', 'Ñ€'.repeat(35)])
    expect(code?.version).toBeLessThanOrEqual(13)
  })
})
