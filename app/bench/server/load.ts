import { randomUUID } from 'node:crypto'
import { Agent, request } from 'node:http'
import { SAMPLE_ORDER } from '#api/testing/samples.ts'

const agent = new Agent({ keepAlive: true })
const ORDER = JSON.stringify(SAMPLE_ORDER)

/** One request's milliseconds. Plain `http`, because `fetch` would take more of the processor than the server. */
export function time(url: string, headers: Record<string, string>, body?: string): Promise<number> {
  const start = performance.now()
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (answer) => {
      if (answer.statusCode !== (body ? 201 : 200)) reject(new Error(`${url} answered ${answer.statusCode}`))
      answer.resume().on('end', () => resolve(performance.now() - start))
    })
      .on('error', reject)
      .end(body)
  })
}

export function timeOrder(url: string): Promise<number> {
  return time(url, { 'Content-Type': 'application/json', 'Idempotency-Key': randomUUID() }, ORDER)
}

/** Each client sends its next order as soon as the last is answered. */
export async function ordersPerSecond(url: string, clients: number, seconds: number): Promise<number> {
  const start = performance.now()
  let answered = 0
  async function client(): Promise<void> {
    for (; performance.now() - start < seconds * 1000; answered++) await timeOrder(url)
  }
  await Promise.all(Array.from({ length: clients }, client))
  return answered / ((performance.now() - start) / 1000)
}

type Measure = () => Promise<number>

/** A percentile of each of two measures. They take turns, so that the machine's noise falls on both alike. */
export async function compare(
  measures: [Measure, Measure],
  samples: number,
  percentile: number,
): Promise<[number, number]> {
  const warmUp = Math.ceil(samples / 5)
  const times: [number[], number[]] = [[], []]
  for (let round = 0; round < warmUp + samples; round++) {
    for (const side of round % 2 ? ([0, 1] as const) : ([1, 0] as const)) times[side].push(await measures[side]())
  }
  const pick = (all: number[]): number =>
    all.slice(warmUp).sort((a, b) => a - b)[Math.ceil((samples * percentile) / 100) - 1] as number
  return [pick(times[0]), pick(times[1])]
}
