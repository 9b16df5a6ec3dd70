import { Trans } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { missedMails } from '#domain/order/missed-mails.ts'
import { Checkbox } from '#ui/checkbox.tsx'
import { Notice } from '#ui/notice.tsx'
import { type Item, isOrder } from './boxes.ts'
import { resendMissed, resendReceipt } from './requests.ts'

interface Resending {
  /** For the dialog that corrects the address. */
  choices: ReactNode
  /** Sends what is ticked, once the correction is saved. */
  resend(key: string): Promise<void>
}

/** Offers what the buyer has missed, or would have missed if their address is the one now typed. */
export function useResendChoices(item: Item, typedEmail = item.email): Resending {
  const [chosen, setChosen] = useState<Record<number | string, boolean>>({})
  const email = typedEmail.trim().toLowerCase()
  const isChanged = email !== item.email
  // One that is shown as waiting may have gone by now. If it has not, the server sends it only once.
  const mails = item.mails.map((mail) => ({
    sentTo: item.email,
    ...mail,
    ...(mail.status === 'waiting' && { status: 'sent' as const, sentTo: item.email }),
  }))
  const missed = email && isOrder(item) ? missedMails({ ...item, mails, email }) : []
  const isTicked = (what: number | 'receipt'): boolean => chosen[what] ?? isChanged
  const choice = (what: number | 'receipt', label: ReactNode): ReactNode => (
    <Checkbox key={what} checked={isTicked(what)} onChange={(isOn) => setChosen({ ...chosen, [what]: isOn })}>
      {label}
    </Checkbox>
  )
  const oldEmail = item.email

  return {
    choices: (
      <div>
        {isChanged && oldEmail && isOrder(item) && (
          <Notice>
            <Trans>The private link sent to {oldEmail} stops working. Every e-mail from now on has the new one.</Trans>{' '}
            {item.answers && (
              <Trans>A mock-up was answered through that link. Check that it was the buyer who answered.</Trans>
            )}
          </Notice>
        )}
        {email && choice('receipt', <Trans>Resend the receipt</Trans>)}
        {missed.map((position) => {
          const heading = mails[position]?.letter?.heading
          return choice(position, <Trans>Send “{heading}” again</Trans>)
        })}
      </div>
    ),
    async resend(key) {
      if (missed.some(isTicked)) await resendMissed(item, missed.filter(isTicked))
      // Last, since it says where the order stands now.
      if (email && isTicked('receipt')) await resendReceipt(item, key)
    },
  }
}
