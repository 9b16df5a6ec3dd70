import { Plural, Trans, useLingui } from '@lingui/react/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { saveFile } from '#device/save-file.ts'
import type { Printing } from '#domain/order/board.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { row, stack } from '#ui/layout.ts'
import { fetchFilm } from '../designs/requests.ts'
import { fetchProductionSheet } from '../orders/requests.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'

const entry = css({ paddingBlock: '2', '&:not(:first-child)': { borderTop: '1px solid {colors.line}' } })

function Papers({ order: { id, buyer, cups, hasFilm } }: { order: Printing['orders'][number] }): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const { isBusy, run } = useOwnerAction()
  const save = (name: string, fetchPdf: () => Promise<Blob>): Promise<boolean> =>
    run(async () => saveFile(await fetchPdf(), `${id}-${name}.pdf`))
  return (
    <li className={cx(row({ spread: true, gap: 2 }), entry)}>
      <div className={css({ flex: '1 1 11rem', minWidth: '0' })}>
        <p className={css({ fontWeight: 680, truncate: true })}>{buyer || t`Erased`}</p>
        <p className={aside}>
          {id} · <Plural value={cups} one="# cup" other="# cups" />
        </p>
      </div>
      <div className={row({ gap: 2 })}>
        {hasFilm ? (
          <Button size="sm" disabled={isBusy} onClick={() => save('film', () => fetchFilm(id, language, false))}>
            <Download size={18} /> <Trans>Film</Trans>
          </Button>
        ) : (
          <span className={aside}>{t`No film yet`}</span>
        )}
        <Button
          size="sm"
          disabled={isBusy}
          onClick={() => save('production-sheet', () => fetchProductionSheet(id, language))}
        >
          <Download size={18} /> <Trans>Production sheet</Trans>
        </Button>
      </div>
    </li>
  )
}

/** What the workshop needs for each of the week's orders. */
export function FilmsDialog({ printing, onClose }: { printing: Printing; onClose(): void }): ReactNode {
  const { t } = useLingui()
  const more = printing.count - printing.orders.length
  return (
    <Dialog title={t`Films and sheets`} onClose={onClose}>
      <div className={stack({ gap: 2 })}>
        <ul>
          {printing.orders.map((order) => (
            <Papers key={order.id} order={order} />
          ))}
        </ul>
        {more > 0 && (
          <p className={aside}>
            <Plural
              value={more}
              one="# more order follows once these are started."
              other="# more orders follow once these are started."
            />
          </p>
        )}
      </div>
    </Dialog>
  )
}
