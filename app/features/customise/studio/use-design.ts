import { useEffect, useEffectEvent, useState } from 'react'
import { type Design, loadDesign } from '#cup/print/design.ts'
import { readArtworkFile } from '#data/artwork-files.ts'
import type { Artwork } from '#domain/design/artwork.ts'

let latest: { source: string | undefined; design: Promise<Design | undefined> } | undefined

const sourceOf = (artwork: Artwork | undefined): string | undefined =>
  artwork && (artwork.file ? `file ${artwork.file.sha256}` : `text ${artwork.text}`)

/** The check of a new file, the preview and the editor share one decoding: a photo takes long. */
export function rememberDesign(artwork: Artwork, design: Promise<Design | undefined>): void {
  latest = { source: sourceOf(artwork), design }
}

/** Null where the artwork cannot be shown. Undefined with no artwork, and until the first design is ready. */
export function useDesign(artwork: Artwork | undefined): Design | null | undefined {
  const source = sourceOf(artwork)
  const [design, setDesign] = useState<Design | null>()
  const load = useEffectEvent(async () => {
    if (!artwork) return undefined
    if (latest?.source !== source) rememberDesign(artwork, loadDesign(artwork, readArtworkFile))
    return latest?.design
  })

  useEffect(() => {
    if (!source) return setDesign(undefined)
    let isCurrent = true
    load()
      .catch(() => undefined)
      .then((loaded) => isCurrent && setDesign(loaded ?? null))
    return () => {
      isCurrent = false
    }
  }, [source])
  return source ? design : undefined
}
