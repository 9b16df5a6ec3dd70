import { useLingui } from '@lingui/react/macro'
import { ImagePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { anywhereOn } from '#designer/arranging.ts'
import { imageOf } from '#designer/design-to-edit.ts'
import type { ArtworkFile } from '#domain/design/artwork.ts'
import { type Design, filesOf } from '#domain/design/design.ts'
import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { row, stack } from '#ui/layout.ts'

interface Props {
  design: Design
  originals: ArtworkFile[]
  onChange(design: Design): void
}

/** The order's files that this design does not use, such as one that the buyer sent later. */
export function FilesToPlace({ design, originals, onChange }: Props): ReactNode {
  const { t } = useLingui()
  const used = filesOf(design).originals.map(({ sha256 }) => sha256)
  const unused = originals.filter(({ sha256 }) => !used.includes(sha256))
  if (unused.length === 0 || design.elements.length >= DESIGN_LIMITS.elements) return null

  function place(file: ArtworkFile): void {
    const element = { content: imageOf(file), placement: anywhereOn('front'), invert: false }
    onChange({ ...design, elements: [...design.elements, element] })
  }
  return (
    <div className={stack({ gap: 2 })}>
      <h3 className={css({ fontSize: 'sm', fontWeight: 640 })}>{t`Other files of this order`}</h3>
      <div className={row({ gap: 2 })}>
        {unused.map(({ sha256, name, size, type }) => (
          <Button key={sha256} size="sm" onClick={() => place({ sha256, name, size, type })}>
            <ImagePlus size={18} />
            <span className={css({ overflowWrap: 'anywhere' })}>{t`Place ${name}`}</span>
          </Button>
        ))}
      </div>
    </div>
  )
}
