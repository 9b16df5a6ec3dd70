import { Trans, useLingui } from '@lingui/react/macro'
import { FileSpreadsheet } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { saveFile } from '#device/save-file.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { stack } from '#ui/layout.ts'
import { Progress } from '#ui/progress.tsx'
import { toast } from '#ui/toast.ts'
import { lockIfSignedOut } from '../session/owner-session.ts'
import { type Job, TooManyRows } from './requests.ts'
import type { Sheet } from './sheet.ts'

interface Props {
  label: string
  filename: string
  /** What the notice says afterwards. */
  doneText: string
  failedText: string
  gather(job: Job): Promise<Sheet[]>
}

interface Running {
  controller: AbortController
  /** How much has been fetched, from 0 to 1. Undefined once the file is being written. */
  fetched?: number
}

/** A large workbook takes seconds to write, so a worker does it and the page stays usable. */
function buildWorkbook(sheets: Sheet[], signal: AbortSignal): Promise<Blob> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob>) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message || 'The workbook writer could not be loaded'))
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.postMessage(sheets)
  }).finally(() => worker.terminate())
}

export function ExportButton({ label, filename, doneText, failedText, gather }: Props): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const [running, setRunning] = useState<Running>()

  function reportFailure(error: unknown): void {
    if (error instanceof TooManyRows) {
      const [rows, most] = [number(error.rows), number(error.most)]
      const description = t`There are ${rows} rows, and one file takes at most ${most}. Choose a narrower range.`
      toast({ title: t`Too much for one file`, description, variant: 'destructive' })
    } else {
      console.error('Export failed', error)
      toast({ title: t`Export failed`, description: failedText, variant: 'destructive' })
    }
  }

  async function start(): Promise<void> {
    const controller = new AbortController()
    const { signal } = controller
    setRunning({ controller, fetched: 0 })
    try {
      const onProgress = (rows: number, total: number): void => setRunning({ controller, fetched: rows / (total || 1) })
      const sheets = await gather({ signal, onProgress })
      setRunning({ controller })
      saveFile(await buildWorkbook(sheets, signal), filename)
      toast({ title: t`Export successful`, description: doneText })
    } catch (error) {
      lockIfSignedOut(error)
      if (!signal.aborted) reportFailure(error)
    } finally {
      setRunning(undefined)
    }
  }

  const cancel = (): void => running?.controller.abort()
  return (
    <>
      <Button onClick={start}>
        <FileSpreadsheet size={18} />
        {label}
      </Button>
      {running && (
        <Dialog title={label} onClose={cancel} footer={<Button onClick={cancel}>{t`Cancel`}</Button>}>
          {/* biome-ignore lint/a11y/noLabelWithoutControl: Progress is the control */}
          <label className={stack({ gap: 2 })}>
            <span role="status">
              {running.fetched === undefined ? <Trans>Writing the file...</Trans> : <Trans>Fetching the rows...</Trans>}
            </span>
            <Progress value={running.fetched} />
          </label>
        </Dialog>
      )}
    </>
  )
}
