import { useLingui } from '@lingui/react/macro'
import { Link2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { PrintedCup } from '#cup/printed-cup.tsx'
import { readArtworkFile } from '#data/artwork-files.ts'
import { readCart } from '#data/cart.ts'
import { newKey } from '#data/new-key.ts'
import { findShare, type ShareView, shareCart } from '#data/outbox/shared-carts.ts'
import { open, useOpening } from '#device/openings.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { useLive } from '#device/use-live.ts'
import { findProduct } from '#domain/catalog/catalog.ts'
import type { Language } from '#domain/language.ts'
import type { Row } from '#domain/order/rows.ts'
import { SHARED_CART_DAYS } from '#domain/order/sharing.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { linkHolding, linkToShare, needsTheShop } from '#order/sharing/link.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { stack } from '#ui/layout.ts'
import { QrCode } from '#ui/qr-code.tsx'
import { Spinner } from '#ui/spinner.tsx'
import { LinkActions } from './link-actions.tsx'
import { ShareControls, ShareStatus } from './share-status.tsx'

const MOST_CUPS_SHOWN = 3

const muted = css({ color: 'muted' })
const shelf = css({
  display: 'flex',
  justifyContent: 'center',
  gap: '3',
  padding: '4',
  background: 'stage',
  borderRadius: 'md',
})
const cup = css({ height: '36', minWidth: '0' })

interface Sharing {
  rows: Row[]
  url?: string
  share?: ShareView
}

async function readSharing(language: Language, token: string | undefined): Promise<Sharing> {
  const rows = (await readCart()).lines
  if (!needsTheShop(rows)) return { rows, url: linkHolding(rows, language) }
  const share = await findShare(rows, token)
  return share && token ? { rows, share, url: await linkToShare(token, language) } : { rows }
}

/** Designs leave the device only once the sender has said so. */
function Invitation({ rows }: { rows: Row[] }): ReactNode {
  const { t } = useLingui()
  const { products } = useSnapshot()
  const showFailure = useFailureToast()
  const days = SHARED_CART_DAYS
  const [token] = useState(newKey)
  const create = (): Promise<unknown> =>
    shareCart(rows, open('made-link', token)).catch((error) => showFailure(t`The link was not made`, error))
  return (
    <>
      <div className={shelf}>
        {rows
          .filter(({ design }) => design)
          .slice(0, MOST_CUPS_SHOWN)
          .map((line, position) => {
            const product = findProduct(products, line.productId)
            return (
              product && <PrintedCup key={position} {...{ product, line }} loadFile={readArtworkFile} className={cup} />
            )
          })}
      </div>
      <p className={muted}>
        {t`Whoever has the link can see these cups with your designs and files, and order them. It holds none of your details, and lasts ${days} days or until you end it.`}
      </p>
      <Button look="accent" onClick={create}>
        <Link2 size={20} />
        {t`Create the link`}
      </Button>
    </>
  )
}

function CartLink({ rows, url, share }: Sharing): ReactNode {
  const { t } = useLingui()
  if (rows.length === 0) return <EmptyState title={t`Your cart is empty`} />
  if (!url) return <Invitation rows={rows} />
  return (
    <>
      {share ? (
        <ShareStatus share={share} />
      ) : (
        <p
          className={muted}
        >{t`Let a colleague scan the code or open the link. It holds your cart’s lines and no personal data.`}</p>
      )}
      {share?.state !== 'refused' && (
        <>
          <QrCode text={url} label={t`QR code of the link`} />
          <LinkActions url={url} />
        </>
      )}
      {share && <ShareControls share={share} />}
    </>
  )
}

export default function ShareCartDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const token = useOpening('made-link')
  const sharing = useLive(() => readSharing(language, token), [language, token])
  return (
    <Dialog title={t`Share this cart`} onClose={onClose}>
      <div className={stack({ gap: 4 })}>{sharing ? <CartLink {...sharing} /> : <Spinner />}</div>
    </Dialog>
  )
}
