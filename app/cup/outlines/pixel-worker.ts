import { type FaultCode, faultCodeOf } from './fault.ts'
import { JOBS, type Jobs } from './jobs.ts'

export interface JobRequest {
  id: number
  job: keyof Jobs
  input: unknown[]
}

export type JobAnswer = { id: number } & ({ result: unknown } | { fault: FaultCode; cause: string })

async function answer({ id, job, input }: JobRequest): Promise<JobAnswer> {
  try {
    return { id, result: await Reflect.apply(JOBS[job], undefined, input) }
  } catch (error) {
    return { id, fault: faultCodeOf(error), cause: String(error) }
  } finally {
    for (const given of input) if (given instanceof ImageBitmap) given.close()
  }
}

self.onmessage = async ({ data }: MessageEvent<JobRequest>) => self.postMessage(await answer(data))
