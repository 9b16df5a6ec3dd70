/** Whoever asks while the job runs gets that run's result. */
export function oneAtATime<Result>(job: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined
  return () => {
    running ??= job().finally(() => {
      running = undefined
    })
    return running
  }
}
