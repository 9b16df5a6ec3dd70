import type { Sheet } from './sheet.ts'

/** A large workbook takes seconds to write, so a worker does it and the page stays usable. */
export function buildWorkbook(sheets: Sheet[], signal: AbortSignal): Promise<Blob> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob>) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message || 'The workbook writer could not be loaded'))
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.postMessage(sheets)
  }).finally(() => worker.terminate())
}
