import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { RequestEntry } from '#data/outbox/entry.ts'
import { dismissRefused } from '#data/outbox/tidy.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'

/** Something that was sent from a private page in vain. It names no order, since anyone at the device sees it. */
export function RefusedRequest({ request }: { request: RequestEntry }): ReactNode {
  const { t } = useLingui()
  const { dateTime } = useFormats()
  const { key, body, uploads, refusal, createdAt } = request
  const otherwise = uploads.length > 0 ? t`A file for an order was not accepted` : t`The order was not withdrawn`
  return (
    <Notice tone="danger" title={'answer' in Object(body) ? t`Your answer to a mock-up was not accepted` : otherwise}>
      <div className={cx(stack({ gap: 2 }), css({ justifyItems: 'start' }))}>
        <p>{dateTime(createdAt)}</p>
        <p>
          {refusal?.code === 'link_not_valid' ? (
            <Trans>
              The order's link has been replaced. Open the link in our most recent e-mail, and send it again.
            </Trans>
          ) : (
            <Trans>Send it again from the order's page, or contact us.</Trans>
          )}
        </p>
        <Button size="sm" onClick={() => dismissRefused(key)}>
          <Trans>Discard</Trans>
        </Button>
      </div>
    </Notice>
  )
}
