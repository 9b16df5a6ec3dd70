import { expect, test } from 'vitest'
import { readConfig } from './config.ts'

test('an empty value is an unset one', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    smtpUrl: undefined,
    trustProxy: false,
    rateLimit: true,
  })
})

test('values are read as people write them', () => {
  const env = { PORT: ' 8080 ', PUBLIC_URL: 'https://Shop.Example.org/', TRUST_PROXY: 'True', RATE_LIMIT: 'OFF' }
  expect(readConfig({ ...env, OWNER_LANGUAGE: 'ES', MAIL_FROM: 'Bullcup <shop@example.org>' })).toMatchObject({
    port: 8080,
    publicUrl: 'https://shop.example.org',
    trustProxy: true,
    rateLimit: false,
    ownerLanguage: 'es',
  })
})

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://localhost/'],
  ['PUBLIC_URL', 'shop.example.org'],
  ['PUBLIC_URL', 'https://example.org/shop'],
  ['SMTP_URL', 'mail.example.org:25'],
  ['MAIL_FROM', 'Bullcup'],
  ['OWNER_EMAIL', 'a@example.org, b@example.org'],
  ['TRUST_PROXY', 'maybe'],
])('a bad %s (%s) is named', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be`))
})
