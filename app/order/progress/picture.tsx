import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useState } from 'react'
import { css } from '#styled/css'

const frame = css({
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)',
  placeItems: 'center',
  aspectRatio: '16 / 11',
  overflow: 'hidden',
  background: 'stage',
  borderRadius: 'md',
  fontSize: 'sm',
})

/** A picture whose bytes no URL may fetch. Its place is held while it loads. `load` must keep its identity. */
export function Picture({ name, load }: { name: string; load(): Promise<Blob> }): ReactNode {
  const { t } = useLingui()
  const [url, setUrl] = useState<string | null>()
  useEffect(() => {
    const made = load().then(URL.createObjectURL, () => null)
    made.then(setUrl)
    return () => void made.then((stale) => stale && URL.revokeObjectURL(stale))
  }, [load])
  return (
    <div className={frame}>
      {url && (
        <img
          src={url}
          alt={t`Preview of ${name}`}
          className={css({ width: 'full', height: 'full', objectFit: 'contain' })}
        />
      )}
      {url === null && <Trans>This file could not be fetched</Trans>}
    </div>
  )
}
