import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { readRefusedMessage } from '#data/outbox/messages.ts'
import { useLive } from '#device/use-live.ts'
import { pathTo } from '#domain/site/routes.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { button } from '#ui/button.tsx'

/** Leads to the form that a refused message was written in. A forgotten message has none. */
export function CorrectMessageButton({ messageKey }: { messageKey: string }): ReactNode {
  const language = useLanguage()
  const message = useLive(() => readRefusedMessage(messageKey), [messageKey])
  if (!message) return null
  // The Italian contact page has a form of its own.
  const isFormHere = message.kind === 'quote' || (message.kind === 'subject') === (language === 'it')
  const pathname = pathTo(message.kind === 'quote' ? 'quote' : 'contact', isFormHere ? language : message.language)
  return (
    <Link to={{ pathname, search: `correct=${messageKey}` }} className={button({ look: 'brand', size: 'sm' })}>
      <Trans>Correct and resend</Trans>
    </Link>
  )
}
