import { useLingui } from '@lingui/react/macro'
import { CircleAlert, Paperclip } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { aspectOf, type Outlines } from '#domain/design/outlines.ts'
import { css } from '#styled/css'
import { paintOutlines } from './board/paint-outlines.ts'
import type { Colours } from './board/print-area.tsx'
import { KINDS, nameOf } from './kinds.ts'
import { SIDE_LABELS } from './sides.ts'
import { hint } from './styles.ts'
import type { Editor } from './use-editor.ts'
import type { Piece } from './use-pieces.ts'

const THUMB_PIXELS = 88

const item = css({
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  width: 'full',
  padding: '1',
  paddingInlineEnd: '2',
  borderRadius: 'md',
  textAlign: 'start',
  _hover: { background: 'sunken' },
})
const thumb = css({
  display: 'grid',
  placeItems: 'center',
  width: '11',
  height: '11',
  flexShrink: 0,
  background: 'sunken',
  borderRadius: 'sm',
})

function Thumbnail({ outlines, invert, cupHex, inkHex }: { outlines: Outlines; invert: boolean } & Colours): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const pen = canvas.current?.getContext('2d')
    if (!pen) return
    pen.fillStyle = cupHex
    pen.fillRect(0, 0, THUMB_PIXELS, THUMB_PIXELS)
    pen.fillStyle = inkHex
    const [middle, widthMm] = [THUMB_PIXELS / 2, 0.82 * THUMB_PIXELS * Math.min(1, aspectOf(outlines))]
    paintOutlines(pen, outlines, invert, {
      xMm: middle,
      yMm: middle,
      widthMm,
      heightMm: widthMm / aspectOf(outlines),
      rotation: 0,
    })
  }, [outlines, invert, cupHex, inkHex])
  return <canvas ref={canvas} width={THUMB_PIXELS} height={THUMB_PIXELS} className={thumb} />
}

function iconOf({ fault, traced, element }: Piece): ReactNode {
  if (fault) return <CircleAlert className={css({ color: 'danger' })} />
  const Icon = traced?.isAttached ? Paperclip : KINDS[element.content.kind].Icon
  return <Icon />
}

/** Every element, whichever side it is on. */
export function ElementList({ editor, ...colours }: { editor: Editor } & Colours): ReactNode {
  const { t, i18n } = useLingui()
  return (
    <ul aria-label={t`In this design`}>
      {editor.pieces.map((piece) => {
        const { index, element, outlines, traced } = piece
        return (
          <li key={index}>
            <button type="button" onClick={() => editor.select(piece)} className={item}>
              {outlines ? (
                <Thumbnail outlines={outlines} invert={element.invert} {...colours} />
              ) : (
                <span className={thumb}>{iconOf(piece)}</span>
              )}
              <span className={css({ flex: 1, truncate: true, fontSize: 'sm', fontWeight: 640 })}>
                {nameOf(element.content, i18n)}
              </span>{' '}
              <span className={hint}>{traced?.isAttached ? t`Attached` : t(SIDE_LABELS[element.placement.side])}</span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}
