import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { CompanyDetails } from '#features/contact/company-details.tsx'
import { ContactForm } from '#features/contact/contact-form.tsx'
import { FormPage } from '#features/contact/form-page.tsx'
import { CupTelephone } from '#features/content/pictures/cup-telephone.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { Heading } from '#ui/heading.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'

export default function ContactPage(): ReactNode {
  const { t } = useLingui()
  const isItalian = useLanguage() === 'it'
  const heading = (
    <Heading level={1} eyebrow={t`Contact`} title={t`Talk to the people who make the cups`}>
      <Trans>
        Ask about a model, a print or a date. No signal? Write anyway: your message waits on this device until it can be
        sent.
      </Trans>
    </Heading>
  )
  return (
    <FormPage heading={heading} form={<ContactForm hasSubject={isItalian} />}>
      <PageMeta
        title={t`Contact us`}
        description={t`Write to Bullcup about custom-printed reusable cups, delivery times, washing or RFID. The form also works offline.`}
        keywords={t`contact Bullcup, reusable cup supplier, custom cups enquiry`}
      />
      <CompanyDetails />
      <CupTelephone />
      <p>
        <Trans>
          Need a price for a large volume, full-colour printing, washing or RFID?{' '}
          <RouteLink to="quote" className={textLink}>
            Request a quote
          </RouteLink>
        </Trans>
      </p>
    </FormPage>
  )
}
