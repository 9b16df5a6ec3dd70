import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { orderEditSchema } from '#domain/order/owner-order.ts'
import { termsToBill } from '#domain/order/paperwork.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { Notice } from '#ui/notice.tsx'
import { type ChangeProps, useOrderChange } from '../orders/use-order-change.ts'
import { FormDialog } from '../parts/form-dialog.tsx'
import { useDialogTyping } from '../typing/use-kept.ts'
import { type DraftProps, EventFields, RowsAndCharges } from './content-fields.tsx'
import { ContentSummary } from './content-summary.tsx'
import { draftOf, priceDraft } from './draft.ts'
import { editOrder } from './requests.ts'
import { RunningTotal } from './running-total.tsx'

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

export function EditOrderDialog(props: ChangeProps): ReactNode {
  const { order, onClose } = props
  const { id } = order
  const { t } = useLingui()
  const { products } = useSnapshot()
  const { revision, key, isBusy, send } = useOrderChange(props)
  const stored = draftOf(order)
  const fresh = { opened: JSON.stringify(stored), draft: stored }
  const [{ opened, draft }, setTyped] = useDialogTyping(id, 'content', fresh)
  const { made, totals, content } = priceDraft(products, draft, order)
  const { ref, errorAt, submit } = useCheckedForm(orderEditSchema, { ...content, revision })

  const update: DraftProps['update'] = (change) =>
    setTyped((now) => ({ ...now, draft: { ...now.draft, ...change(now.draft) } }))

  function save(): void {
    const body = submit()
    if (body)
      void send(
        () => editOrder(id, body, key),
        order.proformas ? t`Order updated. Check its pro-forma and approval.` : t`Order updated`,
      )
  }

  return (
    <FormDialog
      isLarge
      title={t`Edit ${id}`}
      submitLabel={t`Save changes`}
      aside={<RunningTotal totals={totals} />}
      {...{ isBusy, onClose }}
      formRef={ref}
      onSubmit={save}
    >
      {opened !== fresh.opened && !isBusy && (
        <div ref={reveal}>
          <Notice tone="waiting" role="alert" title={t`This order was edited elsewhere. Saving would replace this:`}>
            <ContentSummary content={{ ...order, charges: order.quote?.lines ?? [] }} />
            <Button size="sm" className={css({ marginTop: '2' })} onClick={() => setTyped(fresh)}>
              {t`Start again from it`}
            </Button>
          </Notice>
        </div>
      )}
      {order.state === 'in_production' && (
        <Notice tone="waiting">{t`This order is in production. Tell the workshop of any change.`}</Notice>
      )}
      <RowsAndCharges {...{ draft, update, errorAt, made }} billed={termsToBill(order)?.lines} />
      <EventFields {...{ draft, update, errorAt }} />
      <p className={aside}>
        {t`A row whose model, quantity or holders change takes today's list price. Another model or colour needs a new approval. No e-mail is sent.`}
      </p>
    </FormDialog>
  )
}
