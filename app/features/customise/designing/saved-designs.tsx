import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { PrintedCup } from '#cup/printed-cup.tsx'
import { readArtworkFile } from '#data/artwork-files.ts'
import { deleteDesign, type SavedDesign } from '#data/designs.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import type { Design } from '#domain/design/design.ts'
import { css } from '#styled/css'
import { ConfirmButton } from '#ui/confirm-button.tsx'
import { stack } from '#ui/layout.ts'

const item = css({ display: 'flex', alignItems: 'center', gap: '2' })
const opener = css({
  display: 'flex',
  flex: 1,
  alignItems: 'center',
  gap: '3',
  minWidth: '0',
  padding: '1',
  borderRadius: 'md',
  fontSize: 'sm',
  fontWeight: 640,
  textAlign: 'start',
  overflowWrap: 'anywhere',
  _hover: { background: 'sunken' },
})
const picture = css({ width: '14', height: '16', flexShrink: 0, background: 'stage', borderRadius: 'sm' })

interface Props {
  designs: SavedDesign[]
  product: CupProduct
  onOpen(design: Design): void
}

/** A design's outlines are for one tone, so each is shown in colours that suit them. */
function lineOf(design: Design): { design: Design; cupColor: string; inkColor: string } {
  const isLight = design.elements.some(({ tone }) => tone === 'light')
  return { design, cupColor: isLight ? 'Blue' : 'Clear', inkColor: isLight ? 'White' : 'Black' }
}

export function SavedDesigns({ designs, product, onOpen }: Props): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  if (designs.length === 0) return null
  return (
    <section className={stack({ gap: 1 })}>
      <h3 className={css({ fontWeight: 700 })}>{t`Saved designs`}</h3>
      <ul aria-label={t`Saved designs`}>
        {designs.map(({ design }) => {
          const { name } = design
          return (
            <li key={name} className={item}>
              <button type="button" onClick={() => onOpen(design)} className={opener}>
                <PrintedCup product={product} line={lineOf(design)} loadFile={readArtworkFile} className={picture} />
                {name}
              </button>
              <ConfirmButton
                label={t`Delete`}
                question={t`Delete the design ${name}?`}
                onConfirm={() =>
                  deleteDesign(name).catch((error) => toastFailure(t`Could not save the changes`, error))
                }
              >
                <Trans>Cups in the cart and orders already placed keep it.</Trans>
              </ConfirmButton>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
