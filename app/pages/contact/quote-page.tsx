import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { FormPage } from '#features/contact/form-page.tsx'
import { QuoteForm } from '#features/contact/quote-form.tsx'
import { BigOrder } from '#features/content/pictures/big-order.tsx'
import { Heading } from '#ui/heading.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'

export default function QuotePage(): ReactNode {
  const { t } = useLingui()
  const heading = (
    <Heading level={1} eyebrow={t`Request a quote`} title={t`Big plans get their own price`}>
      <Trans>
        Large volumes, full-colour printing, washing and RFID are quoted one by one. With over 800,000 cups in stock, we
        like a big question.
      </Trans>
    </Heading>
  )
  return (
    <FormPage heading={heading} form={<QuoteForm />}>
      <PageMeta
        title={t`Request a quote`}
        description={t`Ask Bullcup for a quote for large volumes of reusable cups, full-colour printing, washing or RFID chips.`}
        keywords={t`reusable cups quote, bulk festival cups, full-colour printed cups`}
      />
      <BigOrder />
      <p>
        <Trans>
          Not sure how many you need?{' '}
          <RouteLink to="planner" className={textLink}>
            Plan your quantity
          </RouteLink>
        </Trans>
      </p>
    </FormPage>
  )
}
