import { OutlinesFault } from './fault.ts'
import type { Jobs } from './jobs.ts'
import type { JobAnswer, JobRequest } from './pixel-worker.ts'

const waiting = new Map<number, (answer: JobAnswer) => void>()
let worker: Worker | undefined
let lastId = 0

function startWorker(): Worker {
  const started = new Worker(new URL('./pixel-worker.ts', import.meta.url), { type: 'module' })
  started.onmessage = ({ data }: MessageEvent<JobAnswer>) => waiting.get(data.id)?.(data)
  // The next job starts another, so a script that failed to load once is not lost for good.
  started.onerror = ({ message }) => {
    started.terminate()
    worker = undefined
    for (const [id, settle] of waiting) settle({ id, fault: 'unavailable', cause: message })
  }
  return started
}

/** Runs a job off the main thread. An `ImageBitmap` in its input is given away. */
export function inWorker<Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const request: JobRequest = { id: ++lastId, job, input }
  return new Promise((resolve, reject) => {
    worker ??= startWorker()
    worker.postMessage(
      request,
      request.input.filter((given) => given instanceof ImageBitmap),
    )
    waiting.set(request.id, (answer) => {
      waiting.delete(request.id)
      if ('fault' in answer) reject(new OutlinesFault(answer.fault, { cause: answer.cause }))
      else resolve(answer.result as Awaited<ReturnType<Jobs[Job]>>)
    })
  })
}
