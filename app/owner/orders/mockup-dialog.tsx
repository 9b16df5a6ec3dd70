import { Trans, useLingui } from '@lingui/react/macro'
import { Sparkles, Trash2 } from 'lucide-react'
import { type ReactNode, useCallback, useState } from 'react'
import { bytesOf } from '#domain/design/uploads.ts'
import { MOCKUP_LIMITS, MOCKUP_TYPES, sendMockupSchema } from '#domain/order/owner-steps.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { Picture } from '#order/progress/picture.tsx'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { FileButton } from '#ui/file-button.tsx'
import { row, stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { CommentField } from './comment-field.tsx'
import { isMockupFile, placedDesignsOf } from './mockup-files.ts'
import { sendMockup } from './requests.ts'
import { type ChangeProps, useOrderChange } from './use-order-change.ts'

const megabytes = MOCKUP_LIMITS.bytes / 1024 / 1024

function ChosenFile({ file, onRemove }: { file: File; onRemove(): void }): ReactNode {
  const { t } = useLingui()
  const { name } = file
  const load = useCallback(async () => file, [file])
  return (
    <li>
      {file.type.startsWith('image/') && <Picture name={name} load={load} />}
      <div className={css({ display: 'flex', alignItems: 'center', fontSize: 'sm' })}>
        <span className={css({ flex: 1, minWidth: '0' })}>{name}</span>
        <Button look="ghost" size="icon" aria-label={t`Remove ${name}`} onClick={onRemove}>
          <Trash2 size={20} />
        </Button>
      </div>
    </li>
  )
}

export function MockupDialog(props: ChangeProps): ReactNode {
  const { t } = useLingui()
  const { order, onClose } = props
  const { products } = useSnapshot()
  const [files, setFiles] = useState<File[]>([])
  const [comment, setComment] = useState('')
  const [fault, setFault] = useState<string>()
  const { revision, isBusy, send } = useOrderChange(props)
  const { ref, errorAt, submit } = useCheckedForm(sendMockupSchema, { revision, comment })
  const version = (order.mockups?.length ?? 0) + 1

  async function add(chosen: File[]): Promise<void> {
    const isUsable = await Promise.all(chosen.map(isMockupFile))
    const name = chosen[isUsable.indexOf(false)]?.name
    setFault(name && t`${name} is not a PNG, JPEG, WebP or PDF file.`)
    const usable = chosen.filter((_file, index) => isUsable[index])
    setFiles((before) => [...new Map([...before, ...usable].map((file) => [file.name, file])).values()])
  }

  function addPlacedDesigns(): void {
    placedDesignsOf(order, products).then(add, () =>
      setFault(t`The buyer's file has not arrived yet, or cannot be read.`),
    )
  }

  function post(): void {
    const fields = submit()
    const isTooMuch = files.length > MOCKUP_LIMITS.files || bytesOf(files) > MOCKUP_LIMITS.bytes
    if (files.length === 0) setFault(t`Add at least one file.`)
    else if (isTooMuch) setFault(t`The files of a mock-up may come to at most ${megabytes} MB.`)
    else if (fields) void send(() => sendMockup(order.id, fields, files), t`Mock-up sent`)
  }

  return (
    <FormDialog
      title={t`Mock-up, version ${version}`}
      submitLabel={t`Send to the buyer`}
      formRef={ref}
      isBusy={isBusy}
      onSubmit={post}
      onClose={onClose}
    >
      <div className={row({ gap: 2 })}>
        {order.items.some(({ artwork }) => artwork?.placement) && (
          <Button onClick={addPlacedDesigns}>
            <Sparkles size={20} />
            <Trans>Use the buyer's design</Trans>
          </Button>
        )}
        <FileButton accept={MOCKUP_TYPES.join()} multiple onChoose={add}>
          <Trans>Upload files</Trans>
        </FileButton>
      </div>
      {fault && (
        <Notice tone="danger" role="alert">
          {fault}
        </Notice>
      )}
      {files.length > 0 && (
        <ul className={stack({ gap: 2 })}>
          {files.map((file) => (
            <ChosenFile
              key={file.name}
              file={file}
              onRemove={() => setFiles(files.filter((other) => other !== file))}
            />
          ))}
        </ul>
      )}
      <CommentField value={comment} error={errorAt('comment')} onChange={setComment} />
    </FormDialog>
  )
}
