import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LIMITS } from '#domain/limits.ts'
import { Notice } from '#ui/notice.tsx'
import type { FileFault } from './read-file.ts'

export function FileFaultNotice({ fault, fileName }: { fault: FileFault; fileName: string }): ReactNode {
  const { t } = useLingui()
  const megabytes = LIMITS.artworkBytes / 2 ** 20
  const causes: Record<FileFault, string> = {
    empty: t`The file is empty. If it is in cloud storage, download it first.`,
    too_large: t`The file is larger than ${megabytes} MB. Choose a smaller copy.`,
    unsupported: t`This is not a PNG, JPEG, WebP, SVG, PDF, AI or EPS file.`,
    heic: t`This browser cannot read HEIC photos. Save the photo as JPEG or PNG.`,
    damaged: t`The image is damaged, or has more pixels than this device can open.`,
    blank: t`The image is blank: nothing stands out from its background.`,
    not_utf8: t`This SVG file is not valid UTF-8. Save it again with the encoding UTF-8.`,
    not_utf16: t`This SVG file is not valid UTF-16. Save it again with the encoding UTF-8.`,
    unreadable: t`The file could not be read. Please choose it again.`,
  }
  return (
    <Notice tone="danger" role="alert" title={t`${fileName} was not added`}>
      {causes[fault]}
    </Notice>
  )
}
