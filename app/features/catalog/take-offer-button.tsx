import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { DiscountCode } from '#domain/pricing/discounts.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Button } from '#ui/button.tsx'
import { toast } from '#ui/toast.ts'

/** Puts the announced code into the cart. The database loads at the tap. */
export function TakeOfferButton({ offer }: { offer: DiscountCode }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()

  async function take(): Promise<void> {
    const applied = await (await import('#data/cart.ts')).takeOffer({ code: offer.code, percent: offer.percent })
    const percent = number(applied.percent ?? 0)
    toast({ title: applied.code, description: t`Your ${percent}% discount has been applied!` })
  }
  const explain = (): void => toast({ variant: 'destructive', title: t`Could not add to the cart` })
  return <Button onClick={() => take().catch(explain)}>{t`Use this code`}</Button>
}
