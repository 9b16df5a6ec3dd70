import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { findProduct, isCup, PRODUCTS } from '#domain/catalog/catalog.ts'
import { LIMITS } from '#domain/limits.ts'
import { type QuotedOrder, quotedOrderSchema } from '#domain/order/owner-steps.ts'
import type { StoredMessage } from '#domain/order/records.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { css } from '#styled/css'
import { aside } from '#ui/card.tsx'
import { SelectField, TextField } from '#ui/field.tsx'
import { CONTACT_LABELS } from '../inbox/contact-fields.ts'
import { BLANK_LINE, LineFields } from '../orders/line-fields.tsx'
import { EditableList } from '../parts/editable-list.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { turnIntoOrder } from './requests.ts'

const BLANK: QuotedOrder['lines'][number] = { ...BLANK_LINE, discounted: true }

const FIELDS = [
  'name',
  'businessName',
  'email',
  'phone',
  'address',
  'postcode',
  'city',
  'country',
  'vatNumber',
  'eventDate',
] as const

/** Starts from whatever the message says. */
function orderFrom(message: StoredMessage): QuotedOrder {
  const sender = message.kind === 'subject' ? undefined : message
  const quote = message.kind === 'quote' ? message : undefined
  const product = quote && findProduct(PRODUCTS, quote.product)
  // Cups are whole, so any mark between the digits groups thousands.
  const units = /^[\d\s.,]+$/.test(quote?.units ?? '') ? Number(quote?.units.replace(/\D/g, '')) : 0
  const description = [product?.model, quote?.cupColor, quote?.inkColor].filter(Boolean).join(' · ')
  return {
    name: message.name,
    email: message.email,
    businessName: sender?.company ?? '',
    phone: quote?.phone ?? '',
    address: '',
    postcode: '',
    city: '',
    country: sender?.country ?? '',
    vatNumber: '',
    eventDate: '',
    lines: [
      { ...BLANK, description, productId: product?.id, boxes: product ? Math.ceil(units / product.unitsPerBox) : 0 },
    ],
  }
}

export function QuoteDialog({ message, onClose }: { message: StoredMessage; onClose(): void }): ReactNode {
  const { t } = useLingui()
  const [order, setOrder] = useState(() => orderFrom(message))
  const { ref, errorAt, submit } = useCheckedForm(quotedOrderSchema, order)
  const { isBusy, run } = useOwnerAction()

  async function create(): Promise<void> {
    const body = submit()
    if (body && (await run(() => turnIntoOrder(message.id, body), t`Order created`))) onClose()
  }

  return (
    <FormDialog
      isLarge
      title={t`Turn into an order`}
      submitLabel={t`Create the order`}
      formRef={ref}
      isBusy={isBusy}
      onSubmit={create}
      onClose={onClose}
    >
      <p className={aside}>
        <Trans>
          Write the lines in the buyer's language. The buyer gets a receipt with a private link, and the pro-forma comes
          next.
        </Trans>
      </p>
      <EditableList
        entries={order.lines}
        onChange={(lines) => setOrder({ ...order, lines })}
        blank={BLANK}
        addLabel={t`Add a line`}
        least={1}
        most={LIMITS.linesPerOrder}
      >
        {(line, change, index) => (
          <>
            <LineFields line={line} change={change} errorAt={(field) => errorAt(`lines.${index}.${field}`)} />
            <SelectField
              label={t`Design template`}
              value={line.productId ?? ''}
              onChange={(id) => change({ productId: Number(id) || null })}
            >
              <option value="">—</option>
              {PRODUCTS.filter(isCup).map(({ id, model }) => (
                <option key={id} value={id}>
                  {model}
                </option>
              ))}
            </SelectField>
          </>
        )}
      </EditableList>
      <div
        className={css({
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 15rem), 1fr))',
          gap: '3',
        })}
      >
        {FIELDS.map((name) => (
          <TextField
            key={name}
            type={name === 'eventDate' ? 'date' : 'text'}
            autoComplete="off"
            label={name === 'eventDate' ? t`Event date` : t(CONTACT_LABELS[name])}
            optional={name === 'vatNumber' || name === 'eventDate'}
            value={order[name]}
            error={errorAt(name)}
            onChange={(value) => setOrder({ ...order, [name]: value })}
          />
        ))}
      </div>
    </FormDialog>
  )
}
