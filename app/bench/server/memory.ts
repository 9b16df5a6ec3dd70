import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import type { Figure } from '../figure.ts'

const MOST_MEGABYTES = 256

/** The most that the process has ever held where the system says, and otherwise what it holds now. */
async function residentMegabytes(pid: number): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '')
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024
}

export async function peakMemory(what: string, pid: number): Promise<Figure> {
  const megabytes = await residentMegabytes(pid)
  const measured = `${megabytes.toFixed(0)} MB`
  return { what, measured, target: `under ${MOST_MEGABYTES} MB`, isMet: megabytes < MOST_MEGABYTES }
}
