import { drawFilm } from '../../films/film-pdf.ts'
import { drawPaper } from './draw-paper.ts'
import { measurePicture } from './pictures.ts'

/** The program that `../drawing-process.ts` starts. It ends when that one lets go of it. */
const JOBS = { drawPaper, drawFilm, measurePicture }
export type Jobs = typeof JOBS
export type Reply = { result: unknown } | { error: unknown }

process.on('message', async ({ job, input }: { job: keyof Jobs; input: never }) => {
  const reply: Reply = await JOBS[job](input).then(
    (result) => ({ result }),
    (error: unknown) => ({ error }),
  )
  if (process.connected) process.send?.(reply)
})
