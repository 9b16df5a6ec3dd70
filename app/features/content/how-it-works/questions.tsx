import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { Heading } from '#ui/heading.tsx'
import { Section } from '#ui/section.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
  gap: '10',
})
const entry = css({ paddingBlock: '3', borderBottom: '1px solid {colors.edge/50}', '& summary': { fontSize: 'lg' } })

export function Questions(): ReactNode {
  const { t } = useLingui()
  const entries = [
    {
      question: t`What is the minimum order?`,
      answer: t`It varies by product. We sell by the box, and each product shows how many units its box holds.`,
    },
    {
      question: t`How long does delivery take?`,
      answer: t`Typically 2–3 weeks from confirmation. Standard production takes 15 days, and shipping in the EU another 5–7 working days. A paid express service is available on request.`,
    },
    {
      question: t`Where are the cups made?`,
      answer: t`Entirely in Europe. We are a Spanish maker with over 25 years of experience.`,
    },
    {
      question: t`Will I see my cup before it is printed?`,
      answer: t`Yes. We send you a design template for your artwork, then a digital mock-up. Nothing is produced until you approve it.`,
    },
    {
      question: t`Do the prices include VAT and shipping?`,
      answer: t`No. Both depend on your country, so we add them on the pro-forma invoice that we send by e-mail.`,
    },
    {
      question: t`Can I order from a venue with no signal?`,
      answer: t`Yes. After your first visit this shop works offline. Your request is saved on your device and sent when you open the shop with a connection.`,
    },
  ]
  return (
    <Section tone="sunken" className={columns}>
      <Heading title={t`Frequently asked questions`}>
        <Trans>What to know before your first order.</Trans>
      </Heading>
      <div>
        {entries.map(({ question, answer }, index) => (
          <Disclosure key={question} summary={question} open={index === 0} className={entry}>
            <p className={css({ maxWidth: 'prose', paddingBlock: '2', color: 'muted' })}>{answer}</p>
          </Disclosure>
        ))}
      </div>
    </Section>
  )
}
