import { useLingui } from '@lingui/react/macro'
import { useNavigate } from 'react-router-dom'
import { placeOrder } from '#data/outbox/orders.ts'
import { pathTo } from '#domain/routes.ts'
import { failureMessage } from '#i18n/failure-message.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { deviceStatus } from '#state/device-status.ts'
import { closeOverlay } from '#state/overlay.ts'
import { setPlacedOrder } from '#state/placed-order.ts'
import { useSnapshot } from '#state/snapshot.ts'
import { toast } from '#state/toast.ts'
import type { CheckoutValues } from './checkout-form.ts'

/** Saves the order and moves to its confirmation, without waiting for the network. A failure leaves the form as it is. */
export function usePlaceOrder(): (values: CheckoutValues) => Promise<void> {
  const { t } = useLingui()
  const language = useLanguage()
  const { products } = useSnapshot()
  const navigate = useNavigate()
  return async ({ remember, ...details }) => {
    try {
      const placedOffline = deviceStatus.get().isOffline || !navigator.onLine
      const order = await placeOrder({ details, products, language, remember, placedOffline })
      setPlacedOrder({ key: order.key, firstView: order })
      closeOverlay()
      await navigate(pathTo('confirmation', language))
    } catch (error) {
      const cause = failureMessage(error)
      toast({
        variant: 'destructive',
        title: t`Failed to submit order`,
        description: cause ? t(cause) : (error as Error).message,
      })
    }
  }
}
