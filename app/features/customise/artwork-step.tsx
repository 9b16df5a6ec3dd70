import { Trans } from '@lingui/react/macro'
import { ImagePlus } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { css } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { Spinner } from '#ui/spinner.tsx'
import type { StudioProps } from './studio/studio.tsx'
import { smallPrint } from './styles.ts'

function NotDownloaded(): ReactNode {
  return (
    <p role="status" className={css({ paddingBottom: '3', fontSize: 'sm' })}>
      <Trans>This part could not be downloaded. You can order now and send your artwork afterwards.</Trans>
    </p>
  )
}

// A signal lost during the first visit must not cost the choices already made.
const Studio = lazy(() => import('./studio/studio.tsx').catch(() => ({ default: NotDownloaded })))

const frame = css({ paddingInline: '3.5', border: '1px solid {colors.edge}', borderRadius: 'md' })

/** Optional and folded away. Its code arrives when it is first opened. */
export function ArtworkStep(props: StudioProps): ReactNode {
  const { artwork } = props.choices
  const [startsOpen] = useState(artwork !== undefined)
  const [wasOpened, setWasOpened] = useState(startsOpen)
  const summary = (
    <span className={css({ display: 'flex', alignItems: 'center', gap: '3', paddingBlock: '2.5', lineHeight: 1.3 })}>
      <ImagePlus className={css({ color: 'brand' })} />
      <span className={css({ display: 'grid', overflowWrap: 'anywhere' })}>
        <Trans>Add your logo or text</Trans>{' '}
        <span className={smallPrint}>
          {artwork?.file?.name ?? artwork?.text ?? (
            <Trans>Optional. You can also send your artwork after ordering.</Trans>
          )}
        </span>
      </span>
    </span>
  )
  return (
    <Disclosure summary={summary} open={startsOpen} onToggle={() => setWasOpened(true)} className={frame}>
      <Suspense fallback={<Spinner />}>{wasOpened && <Studio {...props} />}</Suspense>
    </Disclosure>
  )
}
