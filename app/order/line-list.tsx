import { type ComponentProps, memo, type ReactNode } from 'react'
import { readArtworkFile } from '#data/artwork-files.ts'
import { isSame } from '#data/storage/merging.ts'
import { LineItem } from './line-item.tsx'
import { LongList } from './long-list.tsx'

interface Props {
  lines: ComponentProps<typeof LineItem>['line'][]
  hidesPrice?: boolean
}

/** Rows whose designs are on this device. Typing beside them, or an order that is read anew, renders none again. */
export const LineList = memo(
  ({ lines, hidesPrice }: Props): ReactNode => (
    <LongList>
      {lines.map((line, position) => (
        <LineItem key={position} line={line} loadFile={readArtworkFile} hidesPrice={hidesPrice} />
      ))}
    </LongList>
  ),
  (was, is) => was.hidesPrice === is.hidesPrice && (was.lines === is.lines || isSame(was.lines, is.lines)),
)
