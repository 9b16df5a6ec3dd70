import { useEffect, useEffectEvent } from 'react'

/** Takes files that are dropped or pasted anywhere. A drop that missed its target would replace the page. */
export function useOfferedFiles(onFiles: (files: File[]) => void): void {
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const files = [...(transfer?.files ?? [])]
    // Text copied from a word processor comes with a picture of itself.
    const isTyping = event.type === 'paste' && transfer?.getData('text/plain')
    if (files.length === 0 || isTyping) return
    event.preventDefault()
    onFiles(files)
  })
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal })
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal })
    document.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      { signal },
    )
    return () => listening.abort()
  }, [])
}
