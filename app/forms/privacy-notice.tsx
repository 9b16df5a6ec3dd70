import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { stack } from '#ui/layout.ts'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'

export function PrivacyNotice(): ReactNode {
  const { company } = useSnapshot()
  const holder = [company.legalName || 'Bullcup', company.address, company.email].filter(Boolean).join(', ')
  return (
    <div className={stack({ gap: 2 })}>
      <p>
        <Trans>
          <strong>Who holds your data:</strong> {holder}.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>Why:</strong> to answer your message, and to prepare and deliver your order.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>For how long:</strong> until you ask us to erase it, except what the law makes us keep for our
          accounts.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>A shared cart:</strong> we keep its designs, without your details, for 30 days or until you end its
          link.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>On this device:</strong> an unfinished form stays for a day, or until it is sent. An order or message
          stays until it is sent and for 30 days after, in case it must be sent again. Details and orders that you ask
          us to remember stay longer, as does a private order page that you open. “Forget my details” in My orders
          erases all but what has yet to be sent.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>Your rights:</strong> write to us to see, correct, export or erase your data, or to limit or object to
          its use. You may also complain to your data protection authority.
        </Trans>
      </p>
    </div>
  )
}

/** The notice under a form. It opens in place, so nothing typed is left behind. */
export function PrivacyDisclosure({ onLeave, isLazy = false }: { onLeave?(): void; isLazy?: boolean }): ReactNode {
  return (
    <Disclosure
      isLazy={isLazy}
      summary={<Trans>Privacy notice</Trans>}
      className={css({ fontSize: 'sm', color: 'muted' })}
    >
      <div className={stack({ gap: 2 })}>
        <PrivacyNotice />
        <RouteLink to="disclaimer" className={textLink} onClick={onLeave}>
          <Trans>Disclaimer</Trans>
        </RouteLink>
      </div>
    </Disclosure>
  )
}
