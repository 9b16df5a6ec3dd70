import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useMemo } from 'react'
import { newKey } from '#data/new-key.ts'
import { findShare, shareCart } from '#data/outbox/shared-carts.ts'
import { open, useOpening } from '#device/openings.ts'
import { useLive } from '#device/use-live.ts'
import { findProduct, type Product } from '#domain/catalog/catalog.ts'
import { choicesOf } from '#domain/order/rows.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { FileActions } from '#order/paper/file-actions.tsx'
import { paperFile } from '#order/paper/paper-file.ts'
import { rowPicture } from '#order/paper/row-picture.ts'
import { linkHolding, linkToShare, needsTheShop } from '#order/sharing/link.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { type EstimateContent, estimatePaper } from './estimate-paper.ts'

/** The PDF's QR code leads to the shared cart. Its designs go to the shop only once the PDF is handed over. */
export function EstimateActions({ content }: { content: EstimateContent }): ReactNode {
  const { t, i18n } = useLingui()
  const language = useLanguage()
  const { products } = useSnapshot()
  const rows = content.cart.lines.map(choicesOf)
  const cups = JSON.stringify(rows)
  const made = useOpening('made-link')
  const shared = useLive(async () => ({ cups, token: (await findShare(rows, made)) && made }), [cups, made])
  const known = shared?.cups === cups ? shared.token : undefined
  // Other cups need another link.
  const token = useMemo(() => known ?? newKey(), [known, cups])

  async function fileWith(link: string | undefined): Promise<File> {
    const pictures: ArrayBuffer[] = []
    // One at a time, since a tablet has memory for only so many canvases.
    for (const { row } of content.estimate.rows) {
      pictures.push(await rowPicture(findProduct(products, row.productId) as Product, row))
    }
    return paperFile(estimatePaper({ ...content, link }, pictures, i18n), `${t`Estimate`} ${content.today}`)
  }

  async function withItsLink(file: File): Promise<File> {
    if (!needsTheShop(rows)) return file
    // A cart that cannot be shared still gets its estimate, with no code that would lead nowhere.
    return shareCart(rows, open('made-link', token)).then(
      () => file,
      () => fileWith(undefined),
    )
  }

  return (
    <FileActions
      subject={JSON.stringify([content, products, language, token])}
      make={async () => fileWith(needsTheShop(rows) ? await linkToShare(token, language) : linkHolding(rows, language))}
      prepare={withItsLink}
    />
  )
}
