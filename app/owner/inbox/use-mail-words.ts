import { useLingui } from '@lingui/react/macro'
import type { OwedMail } from '#domain/order/mail.ts'

interface MailWords {
  kinds: Record<OwedMail['kind'], string>
  statuses: Record<OwedMail['status'], string>
  /** The shop's own reasons are translated; a mail server's words are shown as they came. */
  causeOf(error: string): string
}

export function useMailWords(): MailWords {
  const { t } = useLingui()
  const causes = new Map([
    ['no_owner_address', t`Your own e-mail address is not set.`],
    ['too_many_receipts', t`Held back, because this address has had many e-mails lately.`],
    ['daily_limit', t`Held back, because the daily limit was reached.`],
    [
      'needs_smtputf8',
      t`Your mail server cannot send to an address with accents or other special letters before the @.`,
    ],
    ['restored', t`Held back after a restore, because it may have gone out already.`],
  ])
  return {
    kinds: {
      receipt: t`Receipt to the buyer`,
      notice: t`Notice to you`,
      withdrawal: t`Notice of withdrawal`,
      links: t`Order links, asked for on the site`,
      letter: t`E-mail`,
    },
    statuses: { waiting: t`Waiting`, sent: t`Sent`, saved: t`Saved as a file`, failed: t`Failed`, held: t`Not sent` },
    causeOf: (error) => causes.get(error) ?? error,
  }
}
