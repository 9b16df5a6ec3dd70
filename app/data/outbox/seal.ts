import { armor, Encrypter } from 'age-encryption'

/** Text as an armored age file, which only the holder of the key's secret half can open. */
export async function seal(text: string, publicKey: string): Promise<string> {
  const encrypter = new Encrypter()
  encrypter.addRecipient(publicKey)
  return armor.encode(await encrypter.encrypt(text))
}
