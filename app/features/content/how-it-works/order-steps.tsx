import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { ApprovePicture, ChoosePicture, DeliverPicture, RequestPicture } from '../pictures/step-pictures.tsx'

const steps = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(4, minmax(0, 1fr))' },
  columnGap: '6',
  rowGap: '10',
  paddingBottom: '10',
})
const number = css({
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  textStyle: 'title',
  color: 'brand',
  _after: { content: '""', flex: 1, borderTop: '3px dotted', opacity: 0.5 },
})

export function OrderSteps(): ReactNode {
  const { t } = useLingui()
  const all = [
    {
      Picture: ChoosePicture,
      title: t`Make the cup yours`,
      text: t`Pick a model, a cup colour and an ink. Add clips, cords or lanyards if you want them, then choose how many boxes.`,
    },
    {
      Picture: RequestPicture,
      title: t`Send your request`,
      text: t`Leave your business details. There is nothing to pay online, and we reply within 24–48 hours.`,
    },
    {
      Picture: ApprovePicture,
      title: t`Approve the mock-up`,
      text: t`We e-mail a pro-forma invoice with your country’s VAT and shipping, and a template for your artwork. Then you approve a digital mock-up.`,
    },
    {
      Picture: DeliverPicture,
      title: t`We print and ship`,
      text: t`Once the details are confirmed, your cups go into production in Europe. They typically arrive in 2–3 weeks.`,
    },
  ]
  return (
    <Section space="tight">
      <ol className={steps}>
        {all.map(({ Picture, title, text }, index) => (
          <li key={title} className={stack({ gap: 3 })}>
            <span className={number}>{index + 1}</span>
            <Picture />
            <h2 className={css({ textStyle: 'heading', marginTop: '2' })}>{title}</h2>
            <p className={css({ color: 'muted' })}>{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  )
}
