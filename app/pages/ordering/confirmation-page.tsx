import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { pathTo } from '#domain/site/routes.ts'
import { Confirmation } from '#features/orders/confirmation.tsx'
import { usePlacedOrder } from '#features/orders/use-placed-order.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'

export default function ConfirmationPage(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const order = usePlacedOrder()
  if (order === null) return <Navigate to={pathTo('home', language)} replace />
  return (
    <>
      <PageMeta
        title={t`Order confirmation`}
        description={t`The order that you have just placed, and what happens next.`}
      />
      {order && <Confirmation order={order} />}
    </>
  )
}
