import { thisDevice } from './device.ts'

/** What a private link showed last, as JSON or a Blob, so that it opens offline. `forgetMe` clears it. */
export async function readCached<Content>(
  token: string,
  name: string,
  device = thisDevice,
): Promise<Content | undefined> {
  const row = await device.store.get('cache', `${token}/${name}`)
  return (row && ('json' in row ? row.json : new Blob([row.bytes], { type: row.type }))) as Content | undefined
}

export async function saveCached(token: string, name: string, content: unknown, device = thisDevice): Promise<void> {
  const row = content instanceof Blob ? { bytes: await content.arrayBuffer(), type: content.type } : { json: content }
  await device.store.saveOrHold((transaction) => transaction.put('cache', `${token}/${name}`, row))
}

/** For a link that no longer holds. */
export function clearCached(token: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold(async (transaction) => {
    for (const key of await transaction.keys('cache')) {
      if (key.startsWith(`${token}/`)) transaction.delete('cache', key)
    }
  })
}
