import * as v from 'valibot'
import { text } from '#domain/plain.ts'

/** An age key pair. Devices seal their rescue files to the public half. */
export const rescueKeySchema = v.object({ secret: text, public: text })
export type RescueKey = v.InferOutput<typeof rescueKeySchema>

/** Of age's kinds of key, the hybrid one needs no `crypto.subtle`, which a page over plain http lacks. */
export async function newRescueKey(): Promise<RescueKey> {
  const { generateHybridIdentity, identityToRecipient } = await import('age-encryption')
  const secret = await generateHybridIdentity()
  return { secret, public: await identityToRecipient(secret) }
}

export function joinRescueKeys(first: RescueKey[], second: RescueKey[] = []): RescueKey[] {
  return [...new Map([...first, ...second].map((key) => [key.secret, key])).values()]
}
