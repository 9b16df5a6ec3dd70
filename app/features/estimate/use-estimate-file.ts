import { useLingui } from '@lingui/react'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useSnapshot } from '#shop/snapshot.ts'
import { makeEstimateFile } from './estimate-file.ts'
import type { EstimateContent } from './estimate-paper.ts'

const TYPING_PAUSE_MS = 400

/** Gives the PDF of what is shown now. It is made ahead, since a share sheet opens only just after a tap. */
export function useEstimateFile(content: EstimateContent): () => Promise<File> {
  const { i18n } = useLingui()
  const { products } = useSnapshot()
  const subject = JSON.stringify([content, products, i18n.locale])
  const made = useRef<{ subject: string; file: Promise<File> }>(undefined)

  function fileOf(wanted: string): Promise<File> {
    if (made.current?.subject === wanted) return made.current.file
    const file = makeEstimateFile(content, products, i18n)
    made.current = { subject: wanted, file }
    // The next tap tries again, and says so if it fails too.
    file.catch(() => {
      if (made.current?.file === file) made.current = undefined
    })
    return file
  }

  const makeAhead = useEffectEvent((wanted: string) => void fileOf(wanted))
  useEffect(() => {
    const timer = setTimeout(() => makeAhead(subject), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [subject])
  return () => fileOf(subject)
}
