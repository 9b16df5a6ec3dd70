import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { textLink } from '#ui/navigation/route-link.tsx'

/** The owner's address, phone and e-mail. What is not set is left out. */
export function CompanyDetails(): ReactNode {
  const { t } = useLingui()
  const { address, phone, email } = useSnapshot().company
  const details = [
    { label: t`Address`, value: address },
    { label: t`Phone`, value: phone, href: `tel:${phone.replace(/[^+\d]/g, '')}` },
    { label: t`Email`, value: email, href: `mailto:${email}` },
  ].filter(({ value }) => value)
  if (details.length === 0) return null
  return (
    <dl className={stack({ gap: 4 })}>
      {details.map(({ label, value, href }) => (
        <div key={label}>
          <dt className={css({ textStyle: 'eyebrow', color: 'muted' })}>{label}</dt>
          <dd className={css({ whiteSpace: 'pre-line' })}>
            {href ? (
              <a href={href} className={textLink}>
                {value}
              </a>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  )
}
