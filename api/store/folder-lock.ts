import { createHash, randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, readlink, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { nullIfMissing, OperatorError, systemCodeOf } from '../errors.ts'

/*
 * Each server leaves a claim, and only then looks for others, so two can never both go ahead.
 * A claim names its process: one left by a killed server is known to be dead, and nobody waits for it to expire.
 */
const LOCK_FOLDER = '.lock'
const BEAT_MS = 500
const SILENCE_MS = 5000

/** The scope in which a process id means something. It includes the folder, because a copy has no holder. */
async function placeOf(claims: string): Promise<string> {
  const namespace = await readlink('/proc/self/ns/pid').catch(() => '')
  const { ino } = await stat(claims)
  return createHash('sha256').update(`${hostname()} ${namespace} ${ino}`).digest('hex').slice(0, 12)
}

/** Tells a running process from a later one with the same id, where the system can. Undefined if none runs. */
async function birthOf(pid: number): Promise<string | undefined> {
  try {
    process.kill(pid, 0)
  } catch (error) {
    if (systemCodeOf(error) !== 'EPERM') return undefined
  }
  const status = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '')
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' ')
  return fields[0] === 'Z' ? undefined : (fields[19] ?? '0')
}

/** A holder in another container or on another machine shows itself only by touching its claim. */
async function isBeating(claim: string): Promise<boolean> {
  const lastBeat = async (): Promise<number | undefined> => (await stat(claim).catch(nullIfMissing))?.mtimeMs
  const first = await lastBeat()
  for (let waited = 0; first !== undefined && waited < SILENCE_MS; waited += BEAT_MS) {
    await sleep(BEAT_MS)
    const now = await lastBeat()
    if (now !== first) return now !== undefined
  }
  return false
}

/** Resolves with the function that lets the folder go. */
export async function lockFolder(root: string): Promise<() => Promise<void>> {
  const claims = join(root, LOCK_FOLDER)
  await mkdir(claims, { recursive: true, mode: 0o700 })
  const here = await placeOf(claims)
  const mine = join(claims, [here, process.pid, await birthOf(process.pid), randomBytes(4).toString('hex')].join('-'))
  await writeFile(mine, '')
  const heart = setInterval(() => utimes(mine, new Date(), new Date()).catch(() => {}), BEAT_MS).unref()
  const unlock = async (): Promise<void> => {
    clearInterval(heart)
    await rm(mine, { force: true })
  }

  for (const name of await readdir(claims)) {
    const claim = join(claims, name)
    if (claim === mine) continue
    const [place, pid, birth] = name.split('-')
    if (place === here ? (await birthOf(Number(pid))) === birth : await isBeating(claim)) {
      await unlock()
      throw new OperatorError(
        `The data folder ${root} is already in use by another Bullcup server (process ${pid}). ` +
          'Stop that one first, or choose another DATA_DIR.',
      )
    }
    await rm(claim, { force: true })
  }
  return unlock
}
