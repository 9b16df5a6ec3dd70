import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readEnvironment } from './environment.ts'
import { temporaryFolder } from './testing/test-shop.ts'

async function read(content: string | Buffer) {
  const path = join(await temporaryFolder(), '.env')
  await writeFile(path, content)
  return readEnvironment(path)
}

test.each([
  ['after a line with only a space', 'SNAPSHOTS=1\n \nOWNER_PASSWORD=Añón\n'],
  ['after an indented comment', '  # a comment\nOWNER_PASSWORD=Añón\n'],
  ['that is indented', 'SNAPSHOTS=1\n\t OWNER_PASSWORD = Añón'],
  ['before a comment', '##OWNER_PASSWORD=old#1\r\nOWNER_PASSWORD=Añón # see ticket#2\r\n'],
  ['in quotes, against a comment', 'OWNER_PASSWORD="Añón"#comment'],
  ['after a byte order mark', '\ufeffOWNER_PASSWORD=Añón'],
  ['in UTF-16', Buffer.from('\ufeffOWNER_PASSWORD=Añón\r\n', 'utf16le')],
])('a setting %s is read', async (_where, content) => {
  expect((await read(content)).OWNER_PASSWORD).toBe('Añón')
})

test.each([
  ['OWNER_PASSWORD', 'Vasos#2026-long'],
  ['OWNER_PASSWORD', '#2026-Vasos-long'],
  ['SMTP_URL', 'smtp://shop:a#b@mail.example.org'],
])('%s=%s must be quoted, and is then read whole', async (name, value) => {
  await expect(read(`${name}=${value}`)).rejects.toThrow(new RegExp(`^${name} .*in quotes`))
  expect((await read(`${name}='${value}'`))[name]).toBe(value)
})

test('bytes that are not UTF-8 are refused with the encoding, not guessed at', async () => {
  await expect(read(Buffer.from('OWNER_PASSWORD=Añón', 'latin1'))).rejects.toThrow(/\.env.*utf-8/i)
})
