import { useEffect, useEffectEvent } from 'react'

/** Takes a file that is dropped or pasted anywhere. A drop that missed its target would replace the page. */
export function useOfferedFiles(onFile: (file: File) => void): void {
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const file = transfer?.files[0]
    // Text copied from a word processor comes with a picture of itself.
    const isTyping =
      event.type === 'paste' && event.target instanceof HTMLInputElement && transfer?.getData('text/plain')
    if (!file || isTyping) return
    event.preventDefault()
    onFile(file)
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
