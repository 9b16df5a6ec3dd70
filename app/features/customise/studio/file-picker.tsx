import { Trans, useLingui } from '@lingui/react/macro'
import { Camera, Upload } from 'lucide-react'
import { type ComponentProps, type ReactNode, useRef, useState } from 'react'
import type { Artwork } from '#domain/design/artwork.ts'
import { ARTWORK_ACCEPT } from '#domain/design/artwork-type.ts'
import { css, cx } from '#styled/css'
import { button } from '#ui/button.tsx'
import { row, stack } from '#ui/layout.ts'
import { smallPrint } from '../styles.ts'
import { FileFaultNotice } from './file-fault-notice.tsx'
import { type FileFault, readFile } from './read-file.ts'
import { useOfferedFiles } from './use-offered-files.ts'

const zone = css({
  padding: '3',
  border: '1.5px dashed {colors.edge}',
  borderRadius: 'md',
  justifyItems: 'center',
  textAlign: 'center',
})
const focusRing = css({
  position: 'relative',
  cursor: 'pointer',
  '&:has(:focus-visible)': { outline: '3px solid {colors.brand}', outlineOffset: '2px' },
})
const touchOnly = css({ display: 'none', '@media (any-pointer: coarse)': { display: 'block' } })

function FileButton({ onFile, children, ...input }: ComponentProps<'input'> & { onFile(file: File): void }): ReactNode {
  return (
    <label className={cx(button({ size: 'sm' }), focusRing)}>
      {children}
      <input
        type="file"
        className={css({ srOnly: true })}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          target.value = ''
        }}
        {...input}
      />
    </label>
  )
}

interface Props {
  onArtwork(artwork: Artwork): void
  onReading(isReading: boolean): void
}

export function FilePicker({ onArtwork, onReading }: Props): ReactNode {
  const { t } = useLingui()
  const [attempt, setAttempt] = useState<{ fileName: string; fault?: FileFault }>()
  const newest = useRef<File>(undefined)

  async function take(file: File): Promise<void> {
    newest.current = file
    setAttempt({ fileName: file.name })
    onReading(true)
    const reading = await readFile(file)
    if (newest.current !== file) return
    onReading(false)
    setAttempt('fault' in reading ? { fileName: file.name, fault: reading.fault } : undefined)
    if ('artwork' in reading) onArtwork(reading.artwork)
  }
  useOfferedFiles(take)

  return (
    <>
      <div className={cx(stack({ gap: 2 }), zone)}>
        <div className={cx(row({ gap: 2 }), css({ justifyContent: 'center' }))}>
          <FileButton accept={ARTWORK_ACCEPT} onFile={take}>
            <Upload size={18} />
            <Trans>Choose a file</Trans>
          </FileButton>
          <div className={touchOnly}>
            <FileButton accept="image/*" capture="environment" onFile={take}>
              <Camera size={18} />
              <Trans>Take a photo</Trans>
            </FileButton>
          </div>
        </div>
        <p role="status" className={smallPrint}>
          {attempt && !attempt.fault
            ? t`Reading the file...`
            : t`Or drop or paste it here. PNG, JPEG, WebP and SVG show on the cup; PDF, AI and EPS are attached.`}
        </p>
      </div>
      {attempt?.fault && <FileFaultNotice fault={attempt.fault} fileName={attempt.fileName} />}
    </>
  )
}
