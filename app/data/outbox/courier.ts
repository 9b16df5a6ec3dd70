import type { Lane, Link } from '../api/link.ts'
import { type Device, thisDevice } from '../device.ts'
import { LONGEST_PAUSE_MS, pauseAfter } from './back-off.ts'
import type { Failure } from './deliver.ts'
import { entryParcels } from './deliver-entries.ts'
import { withLock } from './lock.ts'
import { checkEpochIfDue, requeueFromOtherEpochs } from './replay.ts'
import { type Parcel, sendRound } from './round.ts'
import { type OutboxStatus, readOutboxStatus } from './status.ts'
import { tidyUp } from './tidy.ts'
import { uploadParcels } from './uploads.ts'
import { visitParcels } from './visit-batches.ts'

async function sendSubmissions(device: Device): Promise<Failure | undefined> {
  const { submissions, bulk } = device.link
  const hadWork = (await entryParcels(device)).length > 0
  const failure = await sendRound(submissions, () => entryParcels(device), device)
  // The link works, and an order's artwork can now follow it.
  if (hadWork && !failure) wake(bulk, device)
  return failure
}

/** The server is out of reach, and no submission is being tried that would notice its return. */
const isLostWhileIdle = ({ isReachable, submissions }: Link): boolean =>
  isReachable === false && !submissions.running && submissions.failures === 0

async function sendBulk(device: Device): Promise<Failure | undefined> {
  const epoch = await checkEpochIfDue(device)
  if (epoch && (await requeueFromOtherEpochs(epoch, device))) await run(device.link.submissions, device)
  const list = async (): Promise<Parcel[]> => [...(await uploadParcels(device)), ...(await visitParcels(device))]
  const failure = await sendRound(device.link.bulk, list, device)
  return failure ?? (isLostWhileIdle(device.link) ? { outcome: 'failed' } : undefined)
}

const ROUNDS = { submissions: sendSubmissions, bulk: sendBulk }

async function work(lane: Lane, device: Device): Promise<void> {
  clearTimeout(lane.timer)
  let failure: Failure | undefined
  try {
    do {
      lane.isWanted = false
      failure = await withLock(lane.name, () => ROUNDS[lane.name](device), device)
    } while (lane.isWanted && !failure?.retryAfterSeconds)
  } finally {
    lane.running = undefined
    lane.failures = failure ? lane.failures + 1 : 0
    lane.isHeld = failure?.retryAfterSeconds !== undefined
    // An idle lane looks again too: a tab that has closed since may have left something.
    const pause = failure ? pauseAfter(lane.failures, failure) : LONGEST_PAUSE_MS
    if (device.link.isStarted) lane.timer = setTimeout(() => void run(lane, device), pause)
  }
}

function run(lane: Lane, device: Device): Promise<void> {
  lane.isWanted = true
  lane.running ??= work(lane, device)
  return lane.running
}

function wake(lane: Lane, device: Device): void {
  if (device.link.isStarted && !lane.isHeld) void run(lane, device)
}

/** Something new is in the outbox. */
export function wakeCourier(lane: Lane['name'], device: Device): void {
  wake(device.link[lane], device)
}

/** Forgets the back-off and tries everything. It ends when the tries have, and says what is left. */
export async function sendNow(device = thisDevice): Promise<OutboxStatus> {
  const { link } = device
  link.epochCheckedAt = undefined
  for (const lane of [link.submissions, link.bulk]) {
    lane.failures = 0
    await run(lane, device)
  }
  return readOutboxStatus(device)
}

/** Sends now, after every new entry, and on a timer. Returns the way to stop. */
export function startSending(device = thisDevice): () => void {
  const { link } = device
  link.isStarted = true
  void sendNow(device).then(() => tidyUp(device))
  // Any request may find the server gone, and the probe then looks for it.
  const stopWatching = link.changes.subscribe(() => {
    if (isLostWhileIdle(link) && !link.bulk.running && link.bulk.failures === 0) wake(link.bulk, device)
  })
  return () => {
    stopWatching()
    link.isStarted = false
    clearTimeout(link.submissions.timer)
    clearTimeout(link.bulk.timer)
  }
}
