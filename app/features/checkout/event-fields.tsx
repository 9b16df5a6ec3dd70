import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { shopDay } from '#domain/days.ts'
import { estimateArrival, timingOf } from '#domain/order/delivery-estimate.ts'
import { SERVICES } from '#domain/order/order.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Checkbox } from '#ui/checkbox.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { TextAreaField, TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { CheckoutForm } from './checkout-form.ts'
import { DeliveryFields } from './delivery-fields.tsx'

export function EventDate({ form: { field, values, set } }: { form: CheckoutForm }): ReactNode {
  const { t } = useLingui()
  const { date } = useFormats()
  const today = shopDay(new Date())
  const arrival = estimateArrival(today)
  const [earliest, latest] = [date(arrival.earliest), date(arrival.latest)]
  const timing = values.eventDate && timingOf(values.eventDate, today)
  return (
    <div className={stack({ gap: 2 })}>
      <TextField
        label={t`Event date`}
        type="date"
        min={today}
        optional
        hint={t`Estimated arrival: between ${earliest} and ${latest}, if the order reaches us today and you approve the mock-up straight away.`}
        {...field('eventDate')}
      />
      {timing === 'past' && <Notice role="status" tone="waiting" title={t`That date has passed. Please check it.`} />}
      {timing === 'tight' && (
        <Notice role="status" tone="waiting" title={t`That is tight`}>
          <Trans>
            Standard production takes 15 days, and shipping 5-7 working days. Your cups may not arrive in time.
          </Trans>
        </Notice>
      )}
      {(timing === 'tight' || values.express) && (
        <Checkbox
          checked={values.express}
          onChange={(express) => set({ express })}
          hint={t`A paid service. We confirm its price on the pro-forma.`}
        >
          <Trans>Request express service</Trans>
        </Checkbox>
      )}
    </div>
  )
}

export function MoreOptions({ form }: { form: CheckoutForm }): ReactNode {
  const { field, values, set } = form
  const { t } = useLingui()
  const services = { wash: t`Tell me about cup washing`, rfid: t`Tell me about RFID cups` }
  const { interests, delivery, purchaseOrder, note } = values
  const isFilled = delivery !== undefined || [purchaseOrder, note, interests].some(({ length }) => length > 0)
  return (
    <Disclosure summary={<Trans>Delivery address, note and more</Trans>} isFilled={isFilled} isLazy>
      <div className={stack()}>
        <DeliveryFields form={form} />
        <TextField label={t`Purchase order number`} optional autoComplete="off" {...field('purchaseOrder')} />
        <TextAreaField label={t`Note`} optional rows={3} {...field('note')} />
        <div>
          {SERVICES.map((service) => (
            <Checkbox
              key={service}
              checked={interests.includes(service)}
              onChange={(isWanted) =>
                set({ interests: isWanted ? [...interests, service] : interests.filter((other) => other !== service) })
              }
            >
              {services[service]}
            </Checkbox>
          ))}
        </div>
      </div>
    </Disclosure>
  )
}
