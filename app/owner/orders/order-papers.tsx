import { Trans, useLingui } from '@lingui/react/macro'
import { Link, Printer } from 'lucide-react'
import { type ReactNode, useCallback } from 'react'
import { saveFile } from '#device/save-file.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { pathTo } from '#domain/site/routes.ts'
import { useFormats, useLanguage } from '#i18n/use-language.ts'
import { DocumentButton, DocumentGallery } from '#order/progress/documents.tsx'
import { Button, button } from '#ui/button.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row, stack } from '#ui/layout.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { fetchProductionSheet, loadDocument } from './requests.ts'

/** Everything that was sent to the buyer, newest first, and the sheet for the workshop. */
export function OrderPapers({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const { money, date } = useFormats()
  const language = useLanguage()
  const { isBusy, run } = useOwnerAction()
  const { id, proformas = [], mockups = [] } = order
  const load = useCallback((sha256: string) => loadDocument(id, sha256), [id])
  const saveSheet = (): Promise<boolean> =>
    run(async () => saveFile(await fetchProductionSheet(id, language), `${id}.pdf`))

  return (
    <div className={stack({ gap: 2 })}>
      {proformas.toReversed().map(({ document, figures, issuedAt }, age) => (
        <DocumentButton key={document.sha256} document={document} load={load}>
          {[money(figures.totalCents), date(issuedAt), ...(age > 0 ? [t`Replaced`] : [])].join(' · ')}
        </DocumentButton>
      ))}
      {mockups.toReversed().map(({ version, documents }) => (
        <Disclosure key={version} summary={<Trans>Mock-up, version {version}</Trans>}>
          <DocumentGallery documents={documents} load={load} />
        </Disclosure>
      ))}
      {!order.erasedAt && (
        <div className={row({ gap: 2 })}>
          <Button size="sm" disabled={isBusy} onClick={saveSheet}>
            <Printer size={18} />
            <Trans>Production sheet</Trans>
          </Button>
          <a
            href={`${pathTo('tracking', order.language)}?preview#${order.trackingToken}`}
            target="_blank"
            rel="noreferrer"
            className={button({ size: 'sm' })}
          >
            <Link size={18} />
            <Trans>The buyer's page</Trans>
          </a>
        </div>
      )}
    </div>
  )
}
