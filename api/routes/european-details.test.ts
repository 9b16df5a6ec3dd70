import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { startDesk } from '../testing/desk.ts'

test('a short phone number is taken where it is whole, with its calling code', async () => {
  const { shop, place } = await startDesk()
  for (const [country, phone, kept] of [
    ['Estonia', '5123456', '+372 5123456'],
    ['Eesti', ' 512 3456 ', '+372 5123456'],
    ['Denmark', '20123456', '+45 20123456'],
    ['Sverige', '08123456', '+46 8123456'],
    ['Andorra', '812345', '+376 812345'],
    // Long enough for the first release, so its fingerprint holds.
    ['Denmark', '2012 3456', '2012 3456'],
  ]) {
    const key = randomUUID()
    const order = await place({ country, phone }, key)
    expect((await order.stored()).phone).toBe(kept)
    expect((await shop.order({ country, phone: kept }, key)).body.id).toBe(order.id)
  }
  for (const [country, phone] of [
    ['Spain', '60012345'],
    ['Denmark', '2012345'],
    ['Atlantis', '20123456'],
  ]) {
    expect((await shop.order({ country, phone, city: '' })).body.fields).toEqual({
      phone: 'too_short',
      city: 'required',
    })
  }
})

test('a pasted e-mail address is the plain one, and two are refused', async () => {
  const { shop } = await startDesk()
  const key = randomUUID()
  const { id } = (await shop.order({ email: 'buyer@example.org' }, key)).body
  for (const email of [
    'Sample Buyer <buyer@example.org>',
    '"Buyer, Sample" <Buyer@example.org>;',
    '<buyer@example.org>',
    'buyer@example.org<mailto:buyer@example.org>',
    'mailto:buyer@example.org',
    'MAILTO:buyer@example.org?subject=Cups',
    'buyer@example.org.',
  ]) {
    expect([email, (await shop.order({ email }, key)).body.id]).toEqual([email, id])
  }
  for (const email of [
    'a@example.org <b@example.org>',
    'A <a@example.org>, B <b@example.org>',
    'mailto:a@example.org,b@example.org',
    'mailto:a%2Bb@example.org',
    '.',
  ]) {
    expect([email, (await shop.order({ email })).body.fields]).toEqual([email, { email: 'invalid_email' }])
  }
})

test('a VAT number is checked without its label, and not where the library errs', async () => {
  const { place } = await startDesk()
  for (const [country, vatNumber, verdict] of [
    ['Spain', 'CIF B58378431', 'valid'],
    ['Spain', 'C.I.F. nº: B-58378431', 'valid'],
    ['Spain', 'NIF-IVA ESB58378431', 'valid'],
    ['Spain', 'CIF B58378432', 'invalid'],
    ['Italy', 'P.IVA 00743110157', 'valid'],
    ['Italy', 'Partita IVA: IT00743110157', 'valid'],
    ['Germany', 'USt-IdNr. DE136695976', 'valid'],
    ['France', 'N° de TVA intracommunautaire FR40303265045', 'valid'],
    ['Greece', 'ΑΦΜ 094259216', 'valid'],
    ['France', 'SIRET 30326504500003', 'unchecked'],
    ['Bulgaria', 'BG800000008', 'unchecked'],
    ['Bulgaria', 'BG1234567890', 'unchecked'],
    ['Czechia', 'DIČ CZ600000008', 'unchecked'],
    ['Czechia', 'DIČ CZ12345679', 'valid'],
  ]) {
    const draft = await (await place({ country, vatNumber })).draft()
    expect([vatNumber, draft.vatNumberCheck]).toEqual([vatNumber, verdict])
  }
})

test('a doubtful country is kept as typed, and its VAT and shipping are left to the owner', async () => {
  const { place, editPriceList } = await startDesk()
  await editPriceList({ shipping: [{ zone: 'world', upToBoxes: 99, cents: 9000 }] })
  const order = await place({ country: 'IR', postcode: 'D02 X285' })
  expect((await order.stored()).countryCode).toBeUndefined()
  expect(await order.draft('')).toMatchObject({ destination: { country: 'IR' }, vat: null, shippingCents: null })
})

test('a saved price list has the islands’ VAT at once, and their shipping only from the owner', async () => {
  const { place, editPriceList } = await startDesk()
  const mainland = { zone: 'neighbours', upToBoxes: 99, cents: 4000 }
  const { vat } = (await editPriceList({ shipping: [mainland] })).body
  expect(vat.rates).not.toHaveProperty('azores')
  const order = await place({ country: 'Portugal', postcode: '9500-150' })
  expect(await order.draft('')).toMatchObject({ vatRate: 16, shippingCents: null })

  await editPriceList({
    shipping: [mainland, { ...mainland, zone: 'portuguese_islands', cents: 12_000 }],
    vat: { ...vat, rates: { ...vat.rates, azores: 17 } },
  })
  expect(await order.draft('')).toMatchObject({ vatRate: 17, shippingCents: 12_000 })
})

test('the draft names the details that the PDF would spoil, until they are corrected', async () => {
  const { owner, place } = await startDesk()
  const order = await place({
    name: 'مشتري تجريبي',
    businessName: '样品公司',
    city: 'עיר',
    address: 'Οδός Żółć 1, София',
  })
  expect((await order.draft()).unprintable).toEqual(['样品公司'])
  await owner.put(`${order.path}/contact`, { businessName: 'Sample' })
  expect((await order.draft()).unprintable).toEqual([])
})
