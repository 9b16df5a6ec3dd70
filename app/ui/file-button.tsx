import { Upload } from 'lucide-react'
import { type ChangeEvent, type ReactNode, useRef } from 'react'
import { css } from '#styled/css'
import { Button } from './button.tsx'

interface Props {
  /** Name media types too: given extensions alone, an iPad may grey every file out. */
  accept: string
  multiple?: boolean
  onChoose(files: File[]): void
  children: ReactNode
}

/** Opens the device's file picker. */
export function FileButton({ accept, multiple, onChoose, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    onChoose([...(target.files ?? [])])
    // So that the same file can be chosen again.
    target.value = ''
  }
  return (
    <>
      <Button className={css({ justifySelf: 'start' })} onClick={() => input.current?.click()}>
        <Upload size={20} />
        {children}
      </Button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={choose} />
    </>
  )
}
