import { Trans } from '@lingui/react/macro'
import { Camera, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { button } from '#ui/button.tsx'
import { FileChoice } from './file-choice.tsx'

const card = css({ position: 'absolute', inset: '0', display: 'grid', placeContent: 'center', gap: '2' })
const touchOnly = css({ display: 'none', '@media (any-pointer: coarse)': { display: 'grid' } })

/** On the board of a design that has nothing yet. */
export function Invitation({ onFiles }: { onFiles(files: File[]): void }): ReactNode {
  return (
    <div className={card}>
      <FileChoice multiple onFiles={onFiles} className={button({ size: 'sm', look: 'brand' })}>
        <Upload size={18} />
        <Trans>Choose a file</Trans>
      </FileChoice>
      <div className={touchOnly}>
        <FileChoice
          accept="image/*"
          capture="environment"
          onFiles={onFiles}
          className={cx(button({ size: 'sm' }), css({ background: 'surface' }))}
        >
          <Camera size={18} />
          <Trans>Take a photo</Trans>
        </FileChoice>
      </div>
    </div>
  )
}
