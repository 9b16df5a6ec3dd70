import { useLingui } from '@lingui/react/macro'
import { Download, FileText } from 'lucide-react'
import { type ReactNode, useCallback } from 'react'
import { saveFile } from '#device/save-file.ts'
import type { OrderDocument } from '#domain/order/paperwork.ts'
import { css } from '#styled/css'
import { toast } from '#ui/toast.ts'
import { Picture } from './picture.tsx'

export type LoadDocument = (sha256: string) => Promise<Blob>

interface Props {
  document: OrderDocument
  /** Must keep its identity from one render to the next. */
  load: LoadDocument
}

const tile = css({
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  width: 'full',
  minHeight: '12',
  paddingInline: '3',
  paddingBlock: '2',
  border: '1px solid {colors.line}',
  borderRadius: 'md',
  textAlign: 'start',
  fontSize: 'sm',
  _hover: { background: 'sunken' },
})

/** Saves a document. Its children add a line of detail under its name. */
export function DocumentButton({ document, load, children }: Props & { children?: ReactNode }): ReactNode {
  const { t } = useLingui()
  function save(): void {
    load(document.sha256).then(
      (blob) => saveFile(blob, document.filename),
      () => toast({ title: t`This file could not be fetched`, description: t`Try again when you have a connection.` }),
    )
  }
  return (
    <button type="button" className={tile} onClick={save}>
      <FileText size={20} className={css({ color: 'brand' })} />
      <span className={css({ flex: 1, minWidth: '0' })}>
        <span className={css({ fontWeight: 640 })}>{document.filename}</span>{' '}
        {children && <span className={css({ display: 'block', color: 'muted', fontSize: 'xs' })}>{children}</span>}
      </span>
      <Download size={18} />
    </button>
  )
}

function DocumentPicture({ document: { sha256, filename }, load }: Props): ReactNode {
  return <Picture name={filename} load={useCallback(() => load(sha256), [load, sha256])} />
}

/** A mock-up's files, with each picture shown. */
export function DocumentGallery({ documents, load }: { documents: OrderDocument[]; load: LoadDocument }): ReactNode {
  return (
    <ul
      className={css({
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(16rem, 100%), 1fr))',
        gap: '4',
      })}
    >
      {documents.map((document) => (
        <li
          key={document.sha256}
          className={css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '2', alignContent: 'start' })}
        >
          {document.contentType.startsWith('image/') && <DocumentPicture document={document} load={load} />}
          <DocumentButton document={document} load={load} />
        </li>
      ))}
    </ul>
  )
}
