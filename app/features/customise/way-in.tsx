import { Trans } from '@lingui/react/macro'
import { ImagePlus, LoaderCircle, Pencil } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'

interface Props {
  hasDesign: boolean
  isLoading: boolean
  /** The designer has just closed. */
  takesFocus: boolean
  onOpen(): void
}

/** The button beside the cup that opens the designer. */
export function WayIn({ hasDesign, isLoading, takesFocus, onOpen }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (takesFocus && document.activeElement === document.body) button.current?.focus()
  }, [takesFocus])
  const Icon = hasDesign ? Pencil : ImagePlus
  return (
    <Button ref={button} look="brand" size="sm" onClick={onOpen} className={css({ width: 'full', maxWidth: '64' })}>
      {isLoading ? (
        <LoaderCircle size={20} className={css({ animation: 'spin 1s linear infinite' })} />
      ) : (
        <Icon size={20} />
      )}
      {hasDesign ? <Trans>Edit design</Trans> : <Trans>Add your logo or text</Trans>}
    </Button>
  )
}
